import type { Tank } from '@ullage/contract/records';
import type { ReadingFlag, TankFacts } from '@ullage/contract/tanks';
import { median, sumGallons, tenths } from './gallons.ts';
import type { Drop } from './projection.ts';
import { DAY } from './time.ts';

/** Only this much of a tank's past is read, so that years of history cost nothing. */
export const READINGS_KEPT = 60;
export const DELIVERIES_KEPT = 60;

const ENOUGH_INTERVALS = 3;
const ENOUGH_DELIVERIES = 5;
const RECENT_DELIVERIES = 20;
/** A stick or a gauge can be off by this share of the tank. */
const GAUGE_ERROR = 0.02;
/** Sales this many times the usual are more likely a missing digit. */
const IMPLAUSIBLE_RATIO = 4;
/** Sales of this long ago count half as much as today's. */
const HALF_LIFE = 10 * DAY;

export interface Level {
  at: number;
  volume: number;
}

/** What a tank used between two readings. */
interface Interval {
  from: Level;
  to: Level;
  used: number;
  days: number;
}

function intervalOf(from: Level, to: Level, deliveries: Drop[]): Interval {
  const delivered = sumGallons(deliveries, ({ at, gallons }) => (at > from.at && at <= to.at ? gallons : 0));
  return { from, to, used: from.volume + delivered - to.volume, days: (to.at - from.at) / DAY };
}

/** A tank's readings, sorted into those that cannot be right and the intervals that usage is learnt from. */
export function siftReadings(tank: Tank, readings: Level[], deliveries: Drop[]) {
  const slack = GAUGE_ERROR * tank.capacity;
  const flags = new Map<Level, ReadingFlag>();
  for (const reading of readings) if (reading.volume > tank.capacity) flags.set(reading, 'over_capacity');

  // Before the oldest delivery that was kept, a rise cannot be told from a jump.
  const since = deliveries.at(-DELIVERIES_KEPT)?.at ?? 0;
  const possible = readings.filter((reading) => !flags.has(reading) && reading.at >= since);
  const intervals = possible
    .slice(1)
    .map((to, index) => intervalOf(possible[index] as Level, to, deliveries));
  const jumps = (interval?: Interval) => interval !== undefined && interval.used < -slack;
  const selling = intervals.filter(({ used }) => used > 0);
  const usualRate = median(selling.map(({ used, days }) => used / days));
  const faster = ({ used, days }: Interval, ratio: number) =>
    used > ratio * usualRate * Math.max(days, 0.5) + slack;

  intervals.forEach((interval, index) => {
    if (!jumps(interval)) return;
    // A plunge that the next reading undoes was itself the slip.
    const before = intervals[index - 1];
    const dipped = before && faster(before, 1.5) && !jumps(intervalOf(before.from, interval.to, deliveries));
    flags.set(dipped ? interval.from : interval.to, 'unexplained_jump');
  });

  const sound = intervals.filter(
    (interval, index) =>
      // A dry tank sells nothing, whatever the demand.
      interval.from.volume > 0 &&
      interval.to.volume > 0 &&
      !faster(interval, IMPLAUSIBLE_RATIO) &&
      // Either end of a jump may be the wrong one, so the intervals beside it go too.
      ![-1, 0, 1].some((step) => jumps(intervals[index + step])),
  );
  return { flags, sound };
}

function usageOf(sound: Interval[]): Pick<TankFacts, 'measured_usage' | 'usage_spread'> {
  const latest = sound.at(-1)?.to.at ?? 0;
  const weighted = (measure: (interval: Interval) => number) =>
    sound.reduce((total, one) => total + measure(one) * 2 ** ((one.to.at - latest) / HALF_LIFE), 0);
  const covered = sound.reduce((total, { days }) => total + days, 0);
  if (sound.length < ENOUGH_INTERVALS || covered < 1) return { measured_usage: null };

  const days = weighted((one) => one.days);
  const rate = Math.max(0, weighted(({ used }) => used) / days);
  const variance = weighted((one) => (one.used - rate * one.days) ** 2) / days;
  return { measured_usage: tenths(rate), usage_spread: tenths(Math.sqrt(variance)) };
}

/** What a tank's recent readings and deliveries teach. Both come oldest first. */
export function learnFacts(tank: Tank, readings: Level[], deliveries: Drop[]): TankFacts {
  const { flags, sound } = siftReadings(tank, readings, deliveries);
  const written = ({ volume, at }: Level) => ({ volume, read_at: new Date(at).toISOString() });
  // A jump still limits the room: if another carrier did deliver, loading for the old level would overfill.
  const trusted = readings.findLast((reading) => flags.get(reading) !== 'over_capacity');
  const latest = readings.at(-1);
  const flag = latest && flags.get(latest);
  const before = flag === 'unexplained_jump' && readings.findLast((reading) => !flags.has(reading));
  const quantities = deliveries.map(({ gallons }) => gallons).filter((gallons) => gallons > 0);
  return {
    reading: trusted ? written(trusted) : null,
    ...(flag && { flagged_reading: { ...written(latest), flag } }),
    ...(before && { reading_before_jump: written(before) }),
    ...usageOf(sound),
    usual_quantity:
      quantities.length < ENOUGH_DELIVERIES ? null : tenths(median(quantities.slice(-RECENT_DELIVERIES))),
  };
}
