import type { Tank } from '@ullage/contract/records';
import type { Ground } from '@ullage/dispatch/planner/watch';
import type { Need } from '@ullage/dispatch/schedule';
import { projectionSpan } from '@ullage/dispatch/tank-outlook';
import { DAY } from '@ullage/dispatch/time';
import type { Call } from '../call.ts';

/** No shift, with the rest before it, is longer. */
const SHIFT_REACH = 2 * DAY;

interface Scope {
  tanks: Tank[];
  /** The last moment at which a drop may be planned. */
  until: number;
  withFleet?: boolean;
}

/** The catalog, with the claims on some tanks and, if asked for, on every driver and truck. */
export async function readGround(call: Call, { tanks, until, withFleet }: Scope): Promise<Ground> {
  const { catalog } = call;
  const now = Date.now();
  const fleet = withFleet ? [catalog.drivers, catalog.tractors, catalog.trailers] : [];
  const needs: Need[] = [
    ...tanks.map((tank) => ({
      resource: tank.id,
      ...projectionSpan(tank, now, catalog, now),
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
  return { catalog, schedule: await call.readSchedule(needs), now };
}
