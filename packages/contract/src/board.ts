import * as z from 'zod';
import { findings } from './findings.ts';
import { load } from './loads.ts';

/** One way to give a load to a driver, with what the rules say of it beyond what they say of the load alone. */
export const rankedDriver = findings.extend({
  name: z.string(),
  /** Why the driver has this place, in one line. */
  reason: z.string(),
  /** The fields to put into an edit. They include the driver's truck, and the first time that suits. */
  trip: load.pick({ driver_id: true, tractor_id: true, trailer_id: true, terminal_id: true, start_at: true }),
  trailer_code: z.string().nullable(),
  terminal_name: z.string().nullable(),
});
export type RankedDriver = z.infer<typeof rankedDriver>;

/** What threatens an open load now, whatever was true when it was saved. */
export const loadRisks = z.object({
  id: z.string(),
  version: z.number(),
  risks: z.array(z.object({ rule: z.string(), message: z.string() })),
});
export type LoadRisks = z.infer<typeof loadRisks>;
