import type { Drop } from '@ullage/dispatch/projection';
import { DELIVERIES_KEPT, type Level, learnFacts, READINGS_KEPT } from '@ullage/dispatch/tank-facts';
import { sql } from 'kysely';
import { inSlices, type Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import type { Write } from '../write.ts';

export interface TankPast {
  tank_id: string;
  /** Both oldest first. */
  readings: Level[];
  deliveries: Drop[];
}

/** Each tank's latest readings and deliveries, in one query. */
export async function readPasts(store: Store, db: Db, tankIds: string[]): Promise<TankPast[]> {
  const { rows } = await sql<{ tank_id: string; readings: string | null; deliveries: string | null }>`
    select item.value->>0 as tank_id,
      (select string_agg('{"at":' || read_at || ',"volume":' || volume || '}', ',') from (
        select read_at, volume from readings where tank_id = item.value->>0
        order by read_at desc limit ${sql.lit(READINGS_KEPT)}) as latest) as readings,
      (select string_agg('{"at":' || at || ',"gallons":' || gallons || '}', ',') from (
        select at, gallons from deliveries where tank_id = item.value->>0
        order by at desc limit ${sql.lit(DELIVERIES_KEPT)}) as latest) as deliveries
    from ${store.listOf(tankIds.map((id) => [id]))}`.execute(db);

  const byTime = (a: { at: number }, b: { at: number }) => a.at - b.at;
  return rows.map(({ tank_id, readings, deliveries }) => ({
    tank_id,
    readings: (JSON.parse(`[${readings ?? ''}]`) as Level[]).sort(byTime),
    deliveries: (JSON.parse(`[${deliveries ?? ''}]`) as Drop[]).sort(byTime),
  }));
}

/** Works out again what these tanks' pasts teach, so that judging a load never reads history. */
export async function relearnTanks(write: Write, tankIds: string[]): Promise<void> {
  const { store, trx, catalog, organizationId, revision } = write;
  for (const slice of inSlices([...new Set(tankIds)])) {
    const rows = (await readPasts(store, trx, slice)).flatMap(({ tank_id, readings, deliveries }) => {
      const tank = catalog.tanks.get(tank_id);
      const facts = tank && JSON.stringify(learnFacts(tank, readings, deliveries));
      return facts ? { tank_id, organization_id: organizationId, revision, facts } : [];
    });
    write.send(store.inserts('tank_facts', rows, ['tank_id']));
    write.publish('readings');
  }
}
