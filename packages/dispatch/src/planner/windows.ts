import type { Thresholds } from '@ullage/contract/accounts';
import type { Terminal } from '@ullage/contract/records';
import { HOUR, MINUTE } from '../time.ts';
import { driveTime } from '../trip.ts';
import type { Leg, Share } from './cargo-plan.ts';
import type { Visit } from './cargoes.ts';
import { NOTICE, STEP, stepUp } from './crew.ts';
import { type Ground, sureRoom, type Watch } from './watch.ts';

/** A load is sized for the widest of these windows in which the truck is full. */
const WINDOW_HOURS = [12, 6];
/** A window stays open this long past the earliest that a truck could be there. */
const LEEWAY = 30 * MINUTE;

const stepDown = (at: number) => Math.floor(at / STEP) * STEP;
const shortestWindow = ({ min_window_hours }: Thresholds) => stepUp(Math.max(1, min_window_hours) * HOUR);

/** The moments that a tank's load may be sized for. A later one leaves more room, and less time to bring it. */
export function momentsFor({ due }: Watch, { catalog, now }: Ground): number[] {
  const shortest = shortestWindow(catalog.organization.thresholds);
  const lengths = [...WINDOW_HOURS.map((hours) => Math.max(hours * HOUR, shortest)), shortest];
  return [...new Set(lengths.map((length) => Math.max(stepUp(now), stepDown(due) - length)))];
}

/** The first step, from `from` on, at which all of a stop's gallons fit. They are known to fit at its visit. */
function firstFit(shares: Share[], from: number, { at }: Visit): number {
  let [early, late] = [from / STEP, at / STEP];
  while (early < late) {
    const middle = Math.floor((early + late) / 2);
    if (shares.every(({ watch, gallons }) => sureRoom(watch, middle * STEP) >= gallons)) late = middle;
    else early = middle + 1;
  }
  return late * STEP;
}

/** Each stop's window, from when its gallons first fit until the first of its tanks is low. */
export function legsFor(shares: Share[], terminal: Terminal | undefined, ground: Ground): Leg[] {
  const { catalog, schedule, now } = ground;
  const { thresholds } = catalog.organization;
  const shortest = shortestWindow(thresholds);
  const legs: Leg[] = [];
  let arrival = stepUp(now + NOTICE) + thresholds.loading_minutes * MINUTE;

  for (const visit of new Set(shares.map((share) => share.visit))) {
    const own = shares.filter((share) => share.visit === visit);
    const before = legs.at(-1);
    const handling = before ? thresholds.dropping_minutes * MINUTE : 0;
    const transfer = handling + driveTime(before?.visit.site ?? terminal, visit.site, thresholds);
    const due = stepDown(Math.min(...own.map(({ watch }) => watch.due)));

    const fits = firstFit(own, before?.window.start ?? stepUp(now), visit);
    // The same gallons in overlapping windows would look like one order entered twice.
    const twins = own.flatMap(({ watch, gallons }) =>
      schedule
        .drops(watch.tank.id, { start: fits, end: ground.end ?? Infinity })
        .filter(({ ordered, window }) => ordered === gallons && window.end <= due - shortest),
    );
    const start = Math.max(fits, ...twins.map(({ window }) => stepUp(window.end)));
    arrival = Math.max(arrival + transfer, start);
    const wanted = Math.min(due, before ? stepUp(before.window.end + transfer) : Infinity);
    legs.push({
      visit,
      window: { start, end: Math.max(wanted, start + shortest, stepUp(arrival + LEEWAY)) },
    });
  }
  return legs;
}
