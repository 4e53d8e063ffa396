import type { Tank } from '@ullage/contract/records';
import type { Random } from '../frame/random.ts';

/** Gallons asked of a tank in each hour, by the tank's id. No policy sees them. */
export type Sales = Map<string, Float64Array>;

/** Relative sales from midnight on, and from Monday on. */
const byHour = [2, 1, 1, 1, 2, 5, 10, 15, 14, 12, 12, 13, 15, 14, 14, 17, 19, 19, 15, 11, 9, 7, 5, 3];
const byWeekday = {
  gasoline: [97, 97, 100, 104, 117, 100, 85],
  diesel: [112, 116, 116, 114, 108, 72, 62],
};

/** The entered daily usage is off by up to this share. */
const ENTERED_ERROR = 0.2;
const DAILY_NOISE = 0.12;
/** How much of a day's departure from the usual lasts into the next. */
const PERSISTENCE = 0.6;
const HOURLY_NOISE = 0.35;
/** The share of days on which a site sells half as much again. */
const RUSH_DAYS = 0.02;

export const normal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

const shareOf = (shape: number[], index: number) =>
  ((shape[index % shape.length] as number) * shape.length) / shape.reduce((a, b) => a + b);

/** Sales for some days from a Monday's midnight. Flat ones have the same noise, and no shape by hour or weekday. */
export function drawSales(tanks: Tank[], days: number, random: Random, flat: boolean): Sales {
  const moods = new Map<string, number[]>();
  for (const site of new Set(tanks.map(({ site_id }) => site_id))) {
    let departure = 0;
    const mood = Array.from({ length: days }, () => {
      departure = PERSISTENCE * departure + Math.sqrt(1 - PERSISTENCE ** 2) * normal(random);
      return Math.exp(DAILY_NOISE * departure) * (random() < RUSH_DAYS ? 1.5 : 1);
    });
    moods.set(site, mood);
  }

  return new Map(
    tanks.map(({ id, site_id, product_id, daily_usage }) => {
      const hourly = ((daily_usage ?? 0) / 24) * (1 + ENTERED_ERROR * (2 * random() - 1));
      const week = byWeekday[product_id.includes('ULSD') ? 'diesel' : 'gasoline'];
      const sales = Float64Array.from({ length: days * 24 }, (_, hour) => {
        const day = Math.floor(hour / 24);
        const shape = flat ? 1 : shareOf(byHour, hour) * shareOf(week, day);
        const noise = Math.max(0, 1 + HOURLY_NOISE * normal(random));
        return hourly * shape * (moods.get(site_id)?.[day] as number) * noise;
      });
      return [id, sales];
    }),
  );
}
