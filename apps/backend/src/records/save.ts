import { refusal } from '@ullage/contract/errors';
import { refuseAny } from '@ullage/contract/findings';
import {
  nameOf,
  nounOf,
  type RecordInput,
  type RecordKind,
  type Records,
  type Tank,
} from '@ullage/contract/records';
import { withDefaults } from '@ullage/dispatch/catalog';
import { renameInOpenLoads } from '../loads/rename.ts';
import { newId } from '../store/ids.ts';
import type { Tables } from '../store/tables.ts';
import { relearnTanks } from '../tanks/facts.ts';
import type { Write } from '../write.ts';
import { withRecords } from './catalog.ts';
import { checkRecord, identityOf, naturalKey } from './check.ts';

export const recordRow = (
  organization_id: string,
  revision: number,
  kind: RecordKind,
  { id, version }: { id: string; version: number },
  given: object,
): Tables['records'] => ({ id, organization_id, kind, version, revision, given: JSON.stringify(given) });

/** What loads show of a record. */
const shownOnLoads = (record: Records[RecordKind]) =>
  [nameOf(record), 'code' in record && record.code, 'timezone' in record && record.timezone].join('\n');

/** Loads are found by their site, so a tank that is on any must stay there. */
async function refuseMoving({ trx, catalog }: Write, tanks: Tank[]): Promise<void> {
  for (const { id, site_id } of tanks) {
    const from = catalog.tanks.get(id)?.site_id ?? site_id;
    if (from === site_id) continue;
    const booked = trx.selectFrom('bookings').select('load_id').where('resource', '=', from);
    if (!(await booked.where('booking', 'like', `%"${id}"%`).limit(1).executeTakeFirst())) continue;
    throw refusal('VALIDATION', 'This tank has loads, so it cannot move to another site.', {
      field: 'site_id',
      hint: 'Archive it, and add a tank at the other site.',
    });
  }
}

/** Adds records of one kind, or replaces those whose id is known. One fault refuses them all. */
export async function saveRecords<Kind extends RecordKind>(
  write: Write,
  kind: Kind,
  items: { id?: string; given: RecordInput<Kind> }[],
): Promise<Records[Kind][]> {
  const { store, catalog, organizationId, revision } = write;
  const before = catalog[kind] as Map<string, Records[Kind]>;
  const replaced = new Set(items.map(({ id }) => id));
  const taken = new Map<string, Records[Kind]>();
  for (const record of before.values()) if (!replaced.has(record.id)) taken.set(naturalKey(record), record);

  const rows: Tables['records'][] = [];
  const saved = items.map(({ id = newId(), given }) => {
    refuseAny(checkRecord(catalog, given));
    const twin = taken.get(naturalKey(given));
    if (twin) {
      const { field, value } = identityOf(given);
      throw refusal(
        'VALIDATION',
        `There is already ${twin.archived ? 'an archived' : 'a'} ${nounOf(kind)} with the ${field} ${value}.`,
        {
          field,
          hint: `Change that one, or give this one another ${field}.`,
          extra: { id: twin.id },
        },
      );
    }
    const identity = { id, version: (before.get(id)?.version ?? 0) + 1 };
    const record = withDefaults(kind, identity, given, catalog.organization.timezone);
    taken.set(naturalKey(given), record);
    rows.push(recordRow(organizationId, revision, kind, identity, given));
    return record;
  });

  if (kind === 'tanks') await refuseMoving(write, saved as Tank[]);
  write.send(store.inserts('records', rows, ['id']));
  write.catalog = withRecords(
    catalog,
    saved.map((record) => [kind, record]),
  );
  write.publish('records');

  const changed = (shown: (record: Records[Kind]) => unknown) =>
    saved.flatMap((record) => {
      const old = before.get(record.id);
      return old && shown(old) !== shown(record) ? record.id : [];
    });
  await renameInOpenLoads(write, changed(shownOnLoads));
  await relearnTanks(
    write,
    changed((record) => 'capacity' in record && record.capacity),
  );
  return saved;
}
