import { setImmediate } from 'node:timers/promises';
import type { Tank } from '@ullage/contract/records';
import type { Ground } from '@ullage/dispatch/planner/watch';
import { type Need, Schedule } from '@ullage/dispatch/schedule';
import { projectionSpan } from '@ullage/dispatch/tank-outlook';
import { DAY } from '@ullage/dispatch/time';
import type { Call } from '../call.ts';
import { readClaims } from '../loads/schedule.ts';
import { inSlices } from '../store/store.ts';

/** SQLite answers on this thread, so a large read is made in parts, with other requests in between. */
const RESOURCES_A_QUERY = 250;
/** No shift, with the rest before it, is longer. */
const SHIFT_REACH = 2 * DAY;

interface Scope {
  tanks: Tank[];
  /** The last moment at which a drop may be planned. */
  until: number;
  withFleet?: boolean;
}

/** The catalog, with the claims on some tanks and, if asked for, on every driver and truck. */
export async function readGround(
  { backend, db, catalog }: Call,
  { tanks, until, withFleet }: Scope,
): Promise<Ground> {
  const now = Date.now();
  const fleet = withFleet ? [catalog.drivers, catalog.tractors, catalog.trailers] : [];
  const needs: Need[] = [
    ...tanks.map((tank) => ({
      resource: tank.id,
      start: projectionSpan(tank, now, catalog, now).start,
      end: projectionSpan(tank, until, catalog, now).end + SHIFT_REACH,
    })),
    ...fleet.flatMap((records) =>
      [...records.keys()].map((resource) => ({
        resource,
        start: now - SHIFT_REACH,
        end: until + 2 * SHIFT_REACH,
      })),
    ),
  ];
  const schedule = new Schedule();
  for (const slice of inSlices(needs, RESOURCES_A_QUERY)) {
    schedule.add(await readClaims(backend.store, db, slice));
    await setImmediate();
  }
  return { catalog, schedule, now };
}
