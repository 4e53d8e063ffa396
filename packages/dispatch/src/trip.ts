import type { Thresholds } from '@ullage/contract/accounts';
import { crewOf, type Plan } from './plan.ts';
import type { Schedule } from './schedule.ts';
import { HOUR, MINUTE, type Span } from './time.ts';

export interface Place {
  lat?: number | null;
  lon?: number | null;
}

const EARTH_MILES = 3959;
/** Roads run this much further than the crow flies. */
const ROAD_FACTOR = 1.25;
const START_STEP = 5 * MINUTE;

export function roadMiles(from: Place | undefined, to: Place | undefined): number | undefined {
  if (from?.lat == null || from.lon == null || to?.lat == null || to.lon == null) return undefined;
  const radians = Math.PI / 180;
  const haversine =
    Math.sin(((to.lat - from.lat) * radians) / 2) ** 2 +
    Math.cos(from.lat * radians) *
      Math.cos(to.lat * radians) *
      Math.sin(((to.lon - from.lon) * radians) / 2) ** 2;
  return 2 * EARTH_MILES * Math.asin(Math.sqrt(haversine)) * ROAD_FACTOR;
}

export function driveTime(from: Place | undefined, to: Place | undefined, thresholds: Thresholds): number {
  const miles = roadMiles(from, to);
  return (
    Math.round(miles === undefined ? thresholds.leg_minutes : (miles / thresholds.average_mph) * 60) * MINUTE
  );
}

/** From the start of loading until the truck is back at the terminal. */
export interface Trip extends Span {
  /** When it reaches each stop. A truck that is early waits for the window. */
  arrivals: number[];
  /** When it leaves the last stop. */
  finish: number;
}

function tripFrom(start: number, { terminal, stops }: Plan, thresholds: Thresholds): Trip {
  let at = start + thresholds.loading_minutes * MINUTE;
  let place: Place | undefined = terminal;
  const arrivals = stops.map(({ site, window }) => {
    const arrival = at + driveTime(place, site, thresholds);
    at = Math.max(arrival, window?.start ?? arrival) + thresholds.dropping_minutes * MINUTE;
    place = site;
    return arrival;
  });
  return { start, arrivals, finish: at, end: at + driveTime(place, terminal, thresholds) };
}

/** The starts that meet a plan's windows: from the first with the least waiting, to the last that is not late. */
export function startsFor(plan: Plan, thresholds: Thresholds): Span | undefined {
  const first = plan.stops[0]?.window;
  if (!first) return undefined;
  const unhindered = { ...plan, stops: plan.stops.map((stop) => ({ ...stop, window: undefined })) };
  const { arrivals } = tripFrom(0, unhindered, thresholds);
  const bounds = plan.stops.flatMap(({ window }, index) => {
    const lead = arrivals[index] as number;
    return window ? [{ start: window.start - lead, end: window.end - lead }] : [];
  });
  const end = Math.min(...bounds.map((bound) => bound.end));
  const withoutWaiting = Math.max(...bounds.map((bound) => bound.start));
  return { start: Math.max((bounds[0] as Span).start, Math.min(withoutWaiting, end)), end };
}

/** The trip as timed or, with no start time yet, as it would run at the earliest. */
export function tripOf(plan: Plan, thresholds: Thresholds): Trip | undefined {
  const start = plan.startAt ?? startsFor(plan, thresholds)?.start;
  return start === undefined ? undefined : tripFrom(start, plan, thresholds);
}

/** The first start that meets the windows, and at which driver, tractor and trailer are all free. */
export function firstFreeStart(
  plan: Plan,
  schedule: Schedule,
  thresholds: Thresholds,
  now: number,
): number | undefined {
  const starts = startsFor(plan, thresholds);
  if (!starts) return undefined;
  const stepped = (at: number) => Math.ceil(at / START_STEP) * START_STEP;
  let start = stepped(Math.max(starts.start, now));
  while (start <= starts.end) {
    const trip = tripFrom(start, plan, thresholds);
    const busy = crewOf(plan).flatMap(([, { id }]) => schedule.trips(id, trip, plan.loadId));
    if (busy.length === 0) return start;
    start = stepped(Math.max(...busy.map(({ end }) => end)));
  }
  return undefined;
}

/** The start to give a load that is dispatched without one. Where none is free, the rules then say so. */
export function dispatchStart(plan: Plan, schedule: Schedule, thresholds: Thresholds, now: number) {
  const earliest = startsFor(plan, thresholds)?.start ?? now;
  const over = plan.stops.every(({ window }) => !window || window.end <= now);
  const anyway = over ? earliest : Math.max(earliest, Math.ceil(now / START_STEP) * START_STEP);
  return firstFreeStart(plan, schedule, thresholds, now) ?? anyway;
}

/** How far either side of a trip another can still belong to the same shift. */
export function shiftReach({ start, end }: Span, thresholds: Thresholds): Span {
  const reach = (thresholds.max_shift_hours + thresholds.rest_hours) * HOUR;
  return { start: start - reach, end: end + reach };
}

/** A trip together with the driver's others that no rest parts from it. */
export function shiftOf(
  driverId: string,
  trip: Span,
  schedule: Schedule,
  thresholds: Thresholds,
  exceptLoad?: string,
): Span {
  const rest = thresholds.rest_hours * HOUR;
  const others = schedule.trips(driverId, shiftReach(trip, thresholds), exceptLoad);
  const shift: Span = { start: trip.start, end: trip.end };
  for (const other of [...others, ...others.toReversed()]) {
    if (other.start - shift.end >= rest || shift.start - other.end >= rest) continue;
    shift.start = Math.min(shift.start, other.start);
    shift.end = Math.max(shift.end, other.end);
  }
  return shift;
}
