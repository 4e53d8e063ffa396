import * as z from 'zod';
import { historyEntry, load } from './loads.ts';
import { records } from './records.ts';

/** A write whose warnings someone accepted. */
export const acknowledgement = historyEntry
  .omit({ diff: true })
  .extend({ load_id: z.string(), load_number: z.string() });
export type Acknowledgement = z.infer<typeof acknowledgement>;

const compartment = z.object({
  capacity: z.number(),
  /** Absent where it runs empty. `drops` has more than one only on a metered trailer. */
  cargo: z
    .object({
      product_name: z.string(),
      gallons: z.number(),
      drops: z.array(z.object({ assignment: z.number(), tank_code: z.string() })),
    })
    .optional(),
});

/** What a driver needs to know of a load. */
export const tripSheet = z.object({
  load,
  terminal: records.terminals.optional(),
  /** One for each stop. */
  sites: z.array(records.sites),
  products: z.array(
    z.object({ name: z.string(), gallons: z.number(), hazmat_number: z.string().nullable() }),
  ),
  /** Front to back. Absent without a trailer, or where the gallons no longer fit it. */
  compartments: z.array(compartment).optional(),
  /** Diesel or kerosene follows gasoline in the trailer: that load's number, or null if its last cargo is unknown. */
  switch_loading: z.object({ after: z.string().nullable() }).optional(),
});
export type TripSheet = z.infer<typeof tripSheet>;
