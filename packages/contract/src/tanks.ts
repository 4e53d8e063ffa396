import * as z from 'zod';
import { status } from './loads.ts';
import { records } from './records.ts';

/** Why a reading cannot be right. */
export const readingFlag = z.enum(['over_capacity', 'unexplained_jump']);
export type ReadingFlag = z.infer<typeof readingFlag>;

const level = z.object({ volume: z.number(), read_at: z.string() });

/** What a tank's readings and deliveries have taught. */
export const tankFacts = z.object({
  reading: level.nullable(),
  /** The latest reading, where it cannot be right. */
  flagged_reading: level.extend({ flag: readingFlag }).optional(),
  /** Where that is a jump, the level that the tank was last known to have. */
  reading_before_jump: level.optional(),
  /** Gallons a day, once there are enough readings to tell. */
  measured_usage: z.number().nullable(),
  /** How far a day's usage strays from that: its standard deviation, in gallons. */
  usage_spread: z.number().optional(),
  /** The median of recent deliveries, once there are five. */
  usual_quantity: z.number().nullable(),
});
export type TankFacts = z.infer<typeof tankFacts>;

/** Gallons that a load has put, or will put, into a tank. */
export const drop = z.object({
  load_id: z.string(),
  number: z.string(),
  status,
  gallons: z.number(),
  /** When the projection counts it. */
  at: z.string(),
});

export const tankOutlook = records.tanks.extend({
  ...tankFacts.shape,
  product_name: z.string(),
  /** The projected level and the room under safe fill, now. Null without a recent reading. */
  level: z.number().nullable(),
  room: z.number().nullable(),
  drops: z.array(drop),
});
export type TankOutlook = z.infer<typeof tankOutlook>;

export const buildContext = z.object({
  sites: z.array(records.sites),
  tanks: z.array(tankOutlook),
  products: z.array(records.products),
  terminals: z.array(records.terminals),
  drivers: z.array(records.drivers),
  tractors: z.array(records.tractors),
  trailers: z.array(records.trailers),
  /** Accounts that earlier loads lifted on, the latest first. */
  suppliers: z.array(z.string()),
});
export type BuildContext = z.infer<typeof buildContext>;
