import type { Tank } from '@ullage/contract/records';
import type { Schedule } from '@ullage/dispatch/schedule';
import { DAY, HOUR } from '@ullage/dispatch/time';
import type { NewReading } from '../tanks/readings.ts';

const HOURS_LEFT = [7, 9, 11];
const BUSY_SPELL = 4 * DAY;

/** Gives the emptiest tanks that have no load coming a few busy days, so that some must go at any hour. */
export function runSomeLow(tanks: Tank[], readings: NewReading[], schedule: Schedule, now: number): void {
  const lastRead = readings.at(-1)?.read_at ?? now;
  const unserved = tanks.flatMap((tank) => {
    if (schedule.drops(tank.id, { start: lastRead - DAY, end: Infinity }).length > 0) return [];
    const own = readings.filter(({ tank_id }) => tank_id === tank.id);
    const rate = (tank.daily_usage ?? 0) / DAY;
    return { own, rate, lowAt: lastRead + ((own.at(-1)?.volume ?? 0) - tank.low_level) / rate };
  });
  unserved.sort((a, b) => a.lowAt - b.lowAt);
  HOURS_LEFT.forEach((hours, index) => {
    const { own = [], rate = 0, lowAt = now } = unserved[index] ?? {};
    const extra = rate * (lowAt - now - hours * HOUR);
    for (const reading of own) {
      const progress = Math.max(0, 1 - (lastRead - reading.read_at) / BUSY_SPELL);
      reading.volume = Math.max(0, Math.round(reading.volume - extra * progress));
    }
  });
}
