import { cellOf, type ImportKind, type Table } from '@ullage/contract/imports';
import type { Catalog } from '@ullage/dispatch/catalog';
import { readTable, type TableReading } from '@ullage/intake/sheets/read-table';
import { sql } from 'kysely';
import { mapPolitely } from '../politely.ts';
import { checkRecord } from '../records/check.ts';
import { newId } from '../store/ids.ts';
import { numberAt, type Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { checkReading, type NewReading } from '../tanks/readings.ts';

export interface CheckedTable extends Omit<TableReading, 'readings'> {
  /** For readings: each item's, if it is new or differs from the one stored. */
  readings?: (NewReading | undefined)[];
}

const momentOf = ({ tank_id, read_at }: NewReading) => `${tank_id} ${read_at}`;

/** Says of each reading whether it is sound, and whether it is in already. */
async function checkReadings(
  store: Store,
  db: Db,
  catalog: Catalog,
  table: Table,
  read: TableReading,
): Promise<CheckedTable> {
  const now = Date.now();
  const sound = await mapPolitely(read.items, (item, index) => {
    const input = read.readings?.[index];
    const reading = input && checkReading(catalog, input, now);
    if (!reading || !('rule' in reading)) return reading;
    item.errors.push({ ...reading, ...cellOf(item, table.columns, reading) });
    return undefined;
  });
  const moments = store.listOf(
    sound.flatMap((reading) => (reading ? [[reading.tank_id, reading.read_at]] : [])),
  );
  const stored = await db
    .selectFrom('readings')
    .select(['id', 'tank_id', 'read_at', 'volume'])
    .where(
      sql<boolean>`(tank_id, read_at) in (select item.value->>0, ${sql.raw(numberAt(1))} from ${moments})`,
    )
    .execute();
  const known = new Map<string, NewReading & { id?: string }>(stored.map((row) => [momentOf(row), row]));

  const ids = sound.map((reading) => (reading && known.get(momentOf(reading))?.id) ?? '');
  const readings = read.items.map((item, index) => {
    const reading = sound[index];
    if (!reading) return undefined;
    const before = known.get(momentOf(reading));
    item.action = !before ? 'create' : before.volume === reading.volume ? 'keep' : 'update';
    return item.action === 'keep' ? undefined : reading;
  });
  return { ...read, ids, readings };
}

/** A table as items, with all that would keep a record or a reading from being saved. */
export async function checkTable(
  store: Store,
  db: Db,
  catalog: Catalog,
  kind: ImportKind,
  table: Table,
): Promise<CheckedTable> {
  const read = await readTable(kind, table, catalog, {
    newId,
    map: mapPolitely,
    // The reader has found every id itself, and a tank's site may be as new as the tank.
    checkRecord: (given) => checkRecord(catalog, given).filter(({ rule }) => rule !== 'unknown_id'),
  });
  return read.readings ? checkReadings(store, db, catalog, table, read) : { ...read, readings: undefined };
}
