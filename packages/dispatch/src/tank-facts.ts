import type { Tank } from '@ullage/contract/records';
import type { TankFacts } from '@ullage/contract/tanks';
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

export interface Level {
  at: number;
  volume: number;
}

function measuredUsage(tank: Tank, readings: Level[], deliveries: Drop[]): number | null {
  const intervals = readings.slice(1).map((to, index) => {
    const from = readings[index] as Level;
    const between = deliveries.filter(({ at }) => at > from.at && at <= to.at);
    const used = from.volume + sumGallons(between, ({ gallons }) => gallons) - to.volume;
    return { used, time: to.at - from.at, dry: to.volume === 0, jump: used < -GAUGE_ERROR * tank.capacity };
  });
  // Either end of an unexplained jump may be the wrong one, so the intervals beside it go too.
  const sound = intervals.filter(
    ({ dry }, index) => !dry && ![-1, 0, 1].some((step) => intervals[index + step]?.jump),
  );
  const days = sound.reduce((total, { time }) => total + time, 0) / DAY;
  if (sound.length < ENOUGH_INTERVALS || days < 1) return null;
  return Math.max(0, tenths(sumGallons(sound, ({ used }) => used) / days));
}

/** What a tank's recent readings and deliveries teach. Both come oldest first. */
export function learnFacts(tank: Tank, readings: Level[], deliveries: Drop[]): TankFacts {
  const possible = readings.filter(({ volume }) => volume <= tank.capacity);
  const latest = possible.at(-1);
  const quantities = deliveries.map(({ gallons }) => gallons).filter((gallons) => gallons > 0);
  return {
    reading: latest ? { volume: latest.volume, read_at: new Date(latest.at).toISOString() } : null,
    measured_usage: measuredUsage(tank, possible, deliveries),
    usual_quantity:
      quantities.length < ENOUGH_DELIVERIES ? null : tenths(median(quantities.slice(-RECENT_DELIVERIES))),
  };
}
