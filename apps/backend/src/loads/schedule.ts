import { setImmediate } from 'node:timers/promises';
import type { Load } from '@ullage/contract/loads';
import type { Catalog } from '@ullage/dispatch/catalog';
import { bookingsOf, claimsIn, type Need, Schedule } from '@ullage/dispatch/schedule';
import { type Compilable, sql } from 'kysely';
import type { Call } from '../call.ts';
import { inSlices } from '../store/store.ts';
import type { Write } from '../write.ts';

/** `after` is where the resource's range before ended: a booking that spans two is read with the first. */
type Range = [resource: string, start: number, end: number, after: number, deliveredSince: number];

function mergeNeeds(needs: Need[], { tanks }: Catalog): Range[] {
  const latest = new Map<string, Range>();
  const ranges: Range[] = [];
  for (const need of needs.toSorted((a, b) => a.start - b.start)) {
    const resource = tanks.get(need.resource)?.site_id ?? need.resource;
    const [start, end] = [Math.floor(need.start), Math.ceil(need.end)];
    const deliveredSince = Math.min(need.deliveredSince ?? start, end);
    const last = latest.get(resource);
    if (last && start <= last[2]) {
      last[2] = Math.max(last[2], end);
      last[4] = Math.min(last[4], deliveredSince);
    } else {
      const range: Range = [resource, start, end, last?.[2] ?? 0, deliveredSince];
      latest.set(resource, range);
      ranges.push(range);
    }
  }
  return ranges;
}

const rangeValue = (index: number) => `cast(item.value->>${index} as bigint)`;
const BOOKINGS_IN_RANGE = sql.raw(`
  select string_agg(booking, ',') from bookings
  where resource = item.value->>0 and until > ${rangeValue(1)} and since < ${rangeValue(2)}
    and since >= ${rangeValue(3)} and (delivered = 0 or until >= ${rangeValue(4)})`);

/** SQLite answers on this thread, so a large read is made in parts, with other requests in between. */
const RANGES_A_QUERY = 500;

/** The claims that any number of judgements need. Resources must come from the caller's catalog. */
export async function readSchedule(from: Call | Write, needs: Need[]): Promise<Schedule> {
  const [store, db] = 'trx' in from ? [from.store, from.trx] : [from.backend.store, from.db];
  const schedule = new Schedule();
  for (const [index, ranges] of inSlices(mergeNeeds(needs, from.catalog), RANGES_A_QUERY).entries()) {
    if (index > 0) await setImmediate();
    const query = sql<{
      found: string | null;
    }>`select (${BOOKINGS_IN_RANGE}) as found from ${store.listOf(ranges)}`;
    const { rows } = await query.execute(db);
    schedule.add(claimsIn(JSON.parse(`[${rows.flatMap(({ found }) => found ?? []).join(',')}]`)));
  }
  return schedule;
}

/** The statements that store the bookings of some loads. Those of the loads they replace are deleted at once. */
export async function rebooking(
  { store, trx }: Write,
  loads: Load[],
  replaced: Load[],
): Promise<Compilable[]> {
  const old = replaced.flatMap(bookingsOf).map(({ resource, end, load_id }) => [resource, end, load_id]);
  if (old.length > 0) {
    await sql`delete from bookings where (resource, until, load_id) in (
      select item.value->>0, ${sql.raw(rangeValue(1))}, item.value->>2 from ${store.listOf(old)})`.execute(
      trx,
    );
  }
  const rows = loads.flatMap((load) =>
    bookingsOf(load).map((booking, position) => ({
      resource: booking.resource,
      until: booking.end,
      load_id: load.id,
      position,
      since: booking.start,
      delivered: load.delivered_at ? 1 : 0,
      booking: JSON.stringify(booking),
    })),
  );
  return store.inserts('bookings', rows);
}
