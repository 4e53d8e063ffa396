import { type Load, lineItemsOf } from '@ullage/contract/loads';
import { inSlices } from '../store/store.ts';
import { type NewReading, saveReadings } from '../tanks/readings.ts';
import type { Write } from '../write.ts';

const readingsOf = (load: Load | undefined): NewReading[] =>
  (load ? lineItemsOf(load) : []).flatMap(({ tank_id, reading }) =>
    reading === undefined ? [] : { tank_id, volume: reading, read_at: Date.parse(load?.delivered_at ?? '') },
  );

/** Readings taken at a drop go to their tanks. They move with the delivery's time, and go if it is taken back. */
export async function saveDropReadings(write: Write, loads: { before?: Load; after: Load }[]): Promise<void> {
  const changed = loads
    .map(({ before, after }) => ({ old: readingsOf(before), fresh: readingsOf(after) }))
    .filter(({ old, fresh }) => JSON.stringify(old) !== JSON.stringify(fresh));
  // SQLite limits how deep one condition may nest.
  for (const slice of inSlices(
    changed.flatMap(({ old }) => old),
    200,
  )) {
    await write.trx
      .deleteFrom('readings')
      .where(({ or, and }) => or(slice.map(({ tank_id, read_at }) => and({ tank_id, read_at }))))
      .execute();
  }
  await saveReadings(
    write,
    changed.flatMap(({ fresh }) => fresh),
  );
}
