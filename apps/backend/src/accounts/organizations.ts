import { refusal } from '@ullage/contract/errors';
import { usualProducts } from '@ullage/dispatch/usual-products';
import { fold } from '@ullage/dispatch/words';
import { recordRow } from '../records/save.ts';
import { newId } from '../store/ids.ts';
import type { Db } from '../store/tables.ts';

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
  if (!added)
    throw refusal('VALIDATION', `An organization named ${name} already exists.`, { field: 'organization' });
  const products = usualProducts.map((given) =>
    recordRow(id, 1, 'products', { id: newId(), version: 1 }, given),
  );
  await trx.insertInto('records').values(products).execute();
  return id;
}
