import type { Driver, Tractor, Trailer } from '@ullage/contract/records';
import type { Plan } from '../plan.ts';
import { driverPto } from '../rules/driver-pto.ts';
import { driverUnqualified } from '../rules/driver-unqualified.ts';
import type { Rule } from '../rules/rule.ts';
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

type Named = { id: string };
type Suits<Member> = (member: Member, trip: Span) => boolean;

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
  const { catalog, schedule, now } = ground;
  const { thresholds } = catalog.organization;
  const length = (tripOf({ ...plan, startAt: starts.start }, thresholds) as Span).end - starts.start;

  function freeAt<Member extends Named>(
    member: Member,
    from: number,
    before: number,
    suits?: Suits<Member>,
  ): number {
    for (let start = from; start <= starts.end && start < before; ) {
      const trip = { start, end: start + length };
      const busy = schedule.trips(member.id, trip).at(-1);
      if (!busy && (suits?.(member, trip) ?? true)) return start;
      start = busy ? stepUp(busy.end) : start + HOUR;
    }
    return Infinity;
  }

  const passes = (rule: Rule, crew: Crew, duty: Span) =>
    rule({ catalog, schedule, now, thresholds, plan: { ...plan, ...crew }, drops: [], duty }).length === 0;
  const mayDrive: Suits<Driver> = (driver, trip) => {
    const shift = shiftOf(driver.id, trip, schedule, thresholds);
    const hours = shift.end - shift.start;
    if (hours > thresholds.max_shift_hours * HOUR || (atWork && hours === length)) return false;
    return passes(driverPto, { driver }, trip) && passes(driverUnqualified, { driver }, trip);
  };
  const mayLoad: Suits<Trailer> = (trailer, trip) =>
    !trailer.test_due || passes(trailerTestOverdue, { trailer }, trip);

  // Each pool in turn may put the start back, until all three agree on one.
  let startAt = starts.start;
  for (let round = 0; round < MOST_ROUNDS && startAt <= starts.end; round++) {
    const choose = <Member extends Named>(pool: Member[] | undefined, suits?: Suits<Member>) => {
      if (!pool) return undefined;
      const found = soonestOf(pool, startAt, (member, before) => freeAt(member, startAt, before, suits));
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
