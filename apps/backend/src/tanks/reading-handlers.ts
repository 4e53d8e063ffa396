import { notFound, refusal } from '@ullage/contract/errors';
import { refuseAny } from '@ullage/contract/findings';
import type { Reading, ReadingInput } from '@ullage/contract/records';
import { type Catalog, tanksAt } from '@ullage/dispatch/catalog';
import { search } from '@ullage/dispatch/look-up';
import { sql } from 'kysely';
import type { Handlers } from '../call.ts';
import { pageOf, readCursor } from '../paging.ts';
import { recordById } from '../records/catalog.ts';
import { refuseStale } from '../stale.ts';
import type { Db } from '../store/tables.ts';
import type { Write } from '../write.ts';
import { relearnTanks } from './facts.ts';
import { checkReading, type NewReading, readingColumns, readingOf, saveReadings } from './readings.ts';

const readingsOf = (db: Db, { organization }: Catalog) =>
  db.selectFrom('readings').select(readingColumns).where('organization_id', '=', organization.id);

async function readingById(db: Db, catalog: Catalog, id: string): Promise<Reading> {
  const row = await readingsOf(db, catalog).where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('reading', 'id');
  return readingOf(catalog, row);
}

function checked({ catalog, now }: Write, input: ReadingInput): NewReading {
  const reading = checkReading(catalog, input, now);
  if ('rule' in reading) refuseAny([reading]);
  return reading as NewReading;
}

export const readingHandlers = {
  async listReadings({ tank_id, q, limit, cursor }, { db, catalog, backend: { store } }) {
    let query = readingsOf(db, catalog).orderBy('read_at', 'desc').orderBy('id', 'desc');
    if (tank_id) query = query.where('tank_id', '=', recordById(catalog, 'tanks', tank_id, 'tank_id').id);
    if (q) {
      const tanks = search(catalog.sites.values(), q).flatMap((site) => tanksAt(catalog, site.id));
      query = query.where(
        'tank_id',
        'in',
        sql<string>`(select item.value->>0 from ${store.listOf(tanks.map(({ id }) => [id]))})`,
      );
    }
    const after = readCursor(cursor, 'number', 'text');
    if (after) query = query.where(sql<boolean>`(read_at, id) < (${after[0]}, ${after[1]})`);
    const rows = await query.limit(limit + 1).execute();
    return pageOf(
      rows,
      limit,
      ({ read_at, id }) => [read_at, id],
      (row) => readingOf(catalog, row),
    );
  },

  getReading: ({ id }, { db, catalog }) => readingById(db, catalog, id),

  createReading: (input, { write }) =>
    write(async (open) => (await saveReadings(open, [checked(open, input)]))[0] as Reading),

  updateReading: ({ id, version, defaults: _, ...fields }, { write }) =>
    write(async (open) => {
      const { trx, catalog } = open;
      const current = await readingById(trx, catalog, id);
      refuseStale('reading', current, version);
      const reading = checked(open, { ...current, ...fields });
      const twin = await readingsOf(trx, catalog)
        .where('tank_id', '=', reading.tank_id)
        .where('read_at', '=', reading.read_at)
        .executeTakeFirst();
      if (twin && twin.id !== id) {
        throw refusal('VALIDATION', 'The tank already has a reading at that time.', {
          field: 'read_at',
          extra: { id: twin.id },
        });
      }
      const row = { ...reading, id, version: current.version + 1 };
      await trx.updateTable('readings').set(row).where('id', '=', id).execute();
      await relearnTanks(open, [current.tank_id, reading.tank_id]);
      return readingOf(catalog, row);
    }),
} satisfies Handlers;
