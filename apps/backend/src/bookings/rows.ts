import { setImmediate } from 'node:timers/promises';
import type { Catalog } from '@ullage/dispatch/catalog';
import { type Booking, claimsIn, type Need, Schedule } from '@ullage/dispatch/schedule';
import { type Compilable, sql } from 'kysely';
import { deletes } from '../store/deletes.ts';
import { inSlices, numberAt, type Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';

/** A need as the bookings are filed: a tank's under its site. */
export type Range = Required<Need>;

/** By resource, the fewest ranges that hold the needs, in time order. */
export function rangesOf(needs: Need[], { tanks }: Catalog): Map<string, Range[]> {
  const byResource = new Map<string, Range[]>();
  for (const need of needs.toSorted((a, b) => a.start - b.start)) {
    const resource = tanks.get(need.resource)?.site_id ?? need.resource;
    const [start, end] = [Math.floor(need.start), Math.ceil(need.end)];
    const deliveredSince = Math.min(need.deliveredSince ?? start, end);
    const ranges = byResource.get(resource) ?? [];
    const last = ranges.at(-1);
    if (last && start <= last.end) {
      last.end = Math.max(last.end, end);
      last.deliveredSince = Math.min(last.deliveredSince, deliveredSince);
    } else {
      ranges.push({ resource, start, end, deliveredSince });
      byResource.set(resource, ranges);
    }
  }
  return byResource;
}

const FOUND = sql.raw(`item.value->>0 as resource, (
  select string_agg(booking, ',') from bookings
  where resource = item.value->>0 and until > ${numberAt(1)} and since < ${numberAt(2)}
    and since >= ${numberAt(3)} and (delivered = 0 or until >= ${numberAt(4)})) as found`);

/** SQLite answers on this thread, so a large read is made in parts, with other requests in between. */
const RANGES_A_QUERY = 500;

/** A schedule for each resource, from its ranges. */
export async function readBookings(store: Store, db: Db, wanted: Range[][]): Promise<Map<string, Schedule>> {
  const items = wanted.flatMap((ranges) =>
    // A booking that spans two ranges is read with the first.
    ranges.map(({ resource, start, end, deliveredSince }, index) => [
      resource,
      start,
      end,
      ranges[index - 1]?.end ?? 0,
      deliveredSince,
    ]),
  );
  const schedules = new Map<string, Schedule>();
  for (const [index, slice] of inSlices(items, RANGES_A_QUERY).entries()) {
    if (index > 0) await setImmediate();
    const query = sql<{
      resource: string;
      found: string | null;
    }>`select ${FOUND} from ${store.listOf(slice)}`;
    for (const { resource, found } of (await query.execute(db)).rows) {
      const schedule = schedules.get(resource) ?? new Schedule();
      if (found) schedule.add(claimsIn(JSON.parse(`[${found}]`)));
      schedules.set(resource, schedule);
    }
  }
  return schedules;
}

export const deleting = (store: Store, bookings: Booking[]): Compilable[] =>
  deletes(
    store,
    'bookings',
    bookings.map(({ resource, end, load_id }) => ({ resource, until: end, load_id })),
  );

export const inserting = (store: Store, bookings: Booking[]): Compilable[] =>
  store.inserts(
    'bookings',
    bookings.map((booking, position) => ({
      resource: booking.resource,
      until: booking.end,
      load_id: booking.load_id,
      position,
      since: booking.start,
      delivered: booking.deliveredAt === undefined ? 0 : 1,
      booking: JSON.stringify(booking),
    })),
  );
