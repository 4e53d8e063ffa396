import { setImmediate } from 'node:timers/promises';
import type { Catalog } from '@ullage/dispatch/catalog';
import { type Booking, claimsIn, type Need, Schedule } from '@ullage/dispatch/schedule';
import { type Compilable, sql } from 'kysely';
import { deletes } from '../store/deletes.ts';
import { inSlices, type Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';

/** A need as the bookings are filed: a tank's under its site. */
export type Range = Required<Need>;

/** By resource, the fewest ranges that hold the needs, in time order. */
export function rangesOf(needs: Need[], { tanks }: Catalog): Map<string, Range[]> {
  const byResource = new Map<string, Range[]>();
  for (const need of needs) {
    const resource = tanks.get(need.resource)?.site_id ?? need.resource;
    const [start, end] = [Math.floor(need.start), Math.ceil(need.end)];
    const range = { resource, start, end, deliveredSince: Math.min(need.deliveredSince ?? start, end) };
    const ranges = byResource.get(resource);
    if (!ranges) byResource.set(resource, [range]);
    else if (!absorbs(ranges.at(-1) as Range, range)) ranges.push(range);
  }
  for (const [resource, ranges] of byResource) {
    if (ranges.length === 1) continue;
    const merged: Range[] = [];
    for (const range of ranges.sort((a, b) => a.start - b.start))
      if (!merged[0] || !absorbs(merged.at(-1) as Range, range)) merged.push(range);
    byResource.set(resource, merged);
  }
  return byResource;
}

/** Widens a range by another, if they meet. */
function absorbs(range: Range, other: Range): boolean {
  if (other.start > range.end || other.end < range.start) return false;
  range.start = Math.min(range.start, other.start);
  range.end = Math.max(range.end, other.end);
  range.deliveredSince = Math.min(range.deliveredSince, other.deliveredSince);
  return true;
}

const value = (index: number) => `cast(item.value->>${index} as bigint)`;
const FOUND = sql.raw(`item.value->>0 as resource, (
  select string_agg(booking, ',') from bookings
  where resource = item.value->>0 and until > ${value(1)} and since < ${value(2)}
    and since >= ${value(3)} and (delivered = 0 or until >= ${value(4)})) as found`);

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
