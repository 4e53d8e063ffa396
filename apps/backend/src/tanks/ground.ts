import type { Tank } from '@ullage/contract/records';
import { type Ground, watchNeed } from '@ullage/dispatch/planner/watch';
import type { Need } from '@ullage/dispatch/schedule';
import { HORIZON } from '@ullage/dispatch/tank-outlook';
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
  const known = { catalog, now, end: until + HORIZON + SHIFT_REACH };
  const fleet = withFleet ? [catalog.drivers, catalog.tractors, catalog.trailers] : [];
  const needs: Need[] = [
    ...tanks.map((tank) => watchNeed(tank, known)),
    ...fleet.flatMap((records) =>
      [...records.keys()].map((resource) => ({
        resource,
        start: now - SHIFT_REACH,
        end: until + 2 * SHIFT_REACH,
      })),
    ),
  ];
  return { ...known, schedule: await call.readSchedule(needs) };
}
