import type { Organization } from '@ullage/contract/accounts';
import { refusal } from '@ullage/contract/errors';
import type { ParsedInput } from '@ullage/contract/operations';
import { givenOf } from '@ullage/dispatch/catalog';
import { usualProducts } from '@ullage/dispatch/usual-products';
import { fold } from '@ullage/dispatch/words';
import { recordRow, saveRecords } from '../records/save.ts';
import { refuseStale } from '../stale.ts';
import { newId } from '../store/ids.ts';
import type { Db } from '../store/tables.ts';
import type { Write } from '../write.ts';

const nameTaken = (name: string, field: string) =>
  refusal('VALIDATION', `An organization named ${name} already exists.`, { field });

/** The id of the organization with this name or id. */
export async function findOrganization(db: Db, nameOrId: string): Promise<string | undefined> {
  const all = await db.selectFrom('organizations').select(['id', 'name']).execute();
  return all.find(({ id, name }) => id === nameOrId || fold(name) === fold(nameOrId))?.id;
}

/** Adds an organization with the usual products, and answers its id. Call it in a transaction. */
export async function addOrganization(trx: Db, name: string, timezone: string): Promise<string> {
  const id = newId();
  const counters = { version: 1, revision: 1, catalog_revision: 1, last_load_number: 1000 };
  const added = await trx
    .insertInto('organizations')
    .values({ id, name, timezone, thresholds: '{}', ...counters, created_at: Date.now() })
    .onConflict((on) => on.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) throw nameTaken(name, 'organization');
  const products = usualProducts.map((given) =>
    recordRow(id, 1, 'products', { id: newId(), version: 1 }, given),
  );
  await trx.insertInto('records').values(products).execute();
  return id;
}

export async function changeOrganization(
  write: Write,
  input: ParsedInput<'updateOrganization'>,
): Promise<Organization> {
  const { trx, catalog } = write;
  const before = catalog.organization;
  refuseStale('settings', before, input.version);
  const { name = before.name, timezone = before.timezone } = input;
  // Commands and ULLAGE_ALLOWED_ORGS take a name or an id, so a name may pass for neither of another's.
  const namesake = input.name && (await findOrganization(trx, fold(name)));
  if (namesake && namesake !== before.id) throw nameTaken(name, 'name');

  const thresholds = { ...before.thresholds, ...input.thresholds };
  const organization = { ...before, name, timezone, thresholds, version: before.version + 1 };
  await trx
    .updateTable('organizations')
    .set({ ...organization, thresholds: JSON.stringify(thresholds) })
    .where('id', '=', before.id)
    .execute();
  write.catalog = { ...catalog, organization };
  write.publish('records');
  if (timezone !== before.timezone) {
    const following = [...catalog.sites.values()].filter(({ defaults }) => defaults.includes('timezone'));
    await saveRecords(
      write,
      'sites',
      following.map((site) => ({ id: site.id, given: givenOf<'sites'>(site) })),
    );
  }
  return organization;
}
