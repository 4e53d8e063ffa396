import type { Driver, Tractor, Trailer } from '@ullage/contract/records';
import type { Plan } from '../plan.ts';
import { driverPto } from '../rules/driver-pto.ts';
import { driverUnqualified } from '../rules/driver-unqualified.ts';
import { trailerTestOverdue } from '../rules/trailer-test-overdue.ts';
import { HOUR, MINUTE, type Span } from '../time.ts';
import { shiftOf, startsFor, tripOf } from '../trip.ts';
import { soonestOf } from './rota.ts';
import type { Ground } from './watch.ts';

export interface Pools {
  trailers: Trailer[];
  /** Absent where the organization keeps none. */
  drivers?: Driver[];
  tractors?: Tractor[];
}

export type Crew = Pick<Plan, 'trailer' | 'driver' | 'tractor' | 'startAt'>;

export const STEP = 5 * MINUTE;
export const stepUp = (at: number): number => Math.ceil(at / STEP) * STEP;
/** The time that a dispatcher has to accept a suggestion before its truck should start. */
export const NOTICE = 10 * MINUTE;
const MOST_ROUNDS = 12;

/** The first of some starts at which a driver, a trailer and a tractor are all free and allowed to run a plan. */
function crewWithin(
  plan: Plan,
  pools: Pools,
  starts: Span,
  ground: Ground,
  atWork: boolean,
): Crew | undefined {
  const { catalog, schedule } = ground;
  const { thresholds } = catalog.organization;
  const length = (tripOf({ ...plan, startAt: starts.start }, thresholds) as Span).end - starts.start;
  const tripAt = (start: number): Span => ({ start, end: start + length });

  function freeAt({ id }: { id: string }, from: number, suits = (_trip: Span) => true): number {
    for (let start = from; start <= starts.end; ) {
      const busy = schedule.trips(id, tripAt(start)).at(-1);
      if (!busy && suits(tripAt(start))) return start;
      start = busy ? stepUp(busy.end) : start + HOUR;
    }
    return Infinity;
  }

  const judged = (crew: Crew, duty: Span) => ({
    ...ground,
    plan: { ...plan, ...crew },
    drops: [],
    duty,
    thresholds,
  });
  const mayDrive = (driver: Driver) => (trip: Span) => {
    const shift = shiftOf(driver.id, trip, schedule, thresholds);
    const hours = shift.end - shift.start;
    if (hours > thresholds.max_shift_hours * HOUR || (atWork && hours === length)) return false;
    return [driverPto, driverUnqualified].every((rule) => rule(judged({ driver }, trip)).length === 0);
  };
  const mayLoad = (trailer: Trailer) => (trip: Span) =>
    !trailer.test_due || trailerTestOverdue(judged({ trailer }, trip)).length === 0;

  // Each pool in turn may put the start back, until all three agree on one.
  let startAt = starts.start;
  for (let round = 0; round < MOST_ROUNDS && startAt <= starts.end; round++) {
    const choose = <Member extends { id: string }>(
      pool: Member[] | undefined,
      suits?: (member: Member) => (trip: Span) => boolean,
    ) => {
      if (!pool) return undefined;
      const found = soonestOf(pool, startAt, (member) => freeAt(member, startAt, suits?.(member)));
      startAt = found?.start ?? Infinity;
      return found?.member;
    };
    const driver = choose(pools.drivers, mayDrive);
    const proposed = startAt;
    const [trailer, tractor] = [choose(pools.trailers, mayLoad), choose(pools.tractors)];
    if (startAt === proposed && trailer) return { driver, trailer, tractor, startAt };
  }
  return undefined;
}

/** The starts that are still possible and meet a plan's windows. A start that was chosen stays. */
function possibleStarts(plan: Plan, { catalog, now }: Ground): Span {
  const { start, end } = startsFor(plan, catalog.organization.thresholds) as Span;
  return { start: plan.startAt ?? stepUp(Math.max(start, now + NOTICE)), end: plan.startAt ?? end };
}

/** The early part of them. A later start leaves little in hand if sales run fast. */
export function promptStarts(plan: Plan, ground: Ground): Span {
  const { start, end } = possibleStarts(plan, ground);
  return { start, end: start + (end - start) / 3 };
}

/** The earliest crew that meets a plan's windows, or comes no more than `lateBy` after them. */
export function crewFor(plan: Plan, pools: Pools, ground: Ground, lateBy = 0): Crew | undefined {
  const { start, end } = possibleStarts(plan, ground);
  // Calling in a rested driver starts a shift's clock, so one at work is worth a short wait.
  return (
    (pools.drivers && crewWithin(plan, pools, promptStarts(plan, ground), ground, true)) ??
    crewWithin(plan, pools, { start, end: end + lateBy }, ground, false)
  );
}
