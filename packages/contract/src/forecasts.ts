import * as z from 'zod';
import { drop, readingFlag, tankFacts } from './tanks.ts';

/** Most urgent first. */
export const urgencies = ['must_go', 'should_go', 'could_go', 'not_yet', 'unknown'] as const;
export const urgency = z
  .enum(urgencies)
  .describe(
    'Must go reaches its low level within 12 hours, should go within 24, and could go has room for a full load.',
  );
export type Urgency = z.infer<typeof urgency>;

/** What keeps a tank from being planned for, whatever its level. */
export const obstacle = z.enum(['red_tagged', 'no_reading', 'old_reading', 'no_usage', 'no_trailer']);
export type Obstacle = z.infer<typeof obstacle>;

export const forecast = z.object({
  tank_id: z.string(),
  tank_code: z.string(),
  product_name: z.string(),
  site_id: z.string(),
  site_name: z.string(),
  site_code: z.string().nullable(),
  timezone: z.string(),
  capacity: z.number(),
  safe_fill: z.number(),
  low_level: z.number(),
  reserve: z
    .number()
    .describe('What suggestions keep in it: its low level, or more where its sales are uneven.'),
  ...tankFacts.pick({ reading: true, flagged_reading: true }).shape,
  daily_usage: z.number().nullable(),
  usage_source: z.enum(['measured', 'entered']).nullable(),
  level: z.number().nullable().describe('Projected for now. Null without a recent reading.'),
  urgency,
  fits_at: z
    .string()
    .nullable()
    .describe('When a full load first fits, if none comes before. It may be past.'),
  low_at: z.string().nullable().describe('When it reaches its low level, if no load comes. It may be past.'),
  coming: z.array(drop).describe('Drops that are planned and not yet made.'),
  obstacle: obstacle.nullable(),
});
export type Forecast = z.infer<typeof forecast>;

/** A forecast with all that its chart shows. Each list is in time order. */
export const forecastDetail = forecast.extend({
  readings: z.array(z.object({ at: z.string(), volume: z.number(), flag: readingFlag.optional() })),
  deliveries: z.array(z.object({ at: z.string(), gallons: z.number() })),
  projection: z
    .array(z.object({ at: z.string(), volume: z.number() }))
    .describe('The corners of the projected level, from the latest reading on.'),
});
export type ForecastDetail = z.infer<typeof forecastDetail>;
