import * as z from 'zod';
import { warning } from './findings.ts';
import { obstacle, urgency } from './forecasts.ts';
import { assignmentDraft, lineItemDraft, loadDraft, MAX_LINES_PER_STOP, MAX_STOPS } from './loads.ts';

const fullness = z.number().describe('How full the truck is, by whichever of weight and volume binds.');

export const suggestion = z.object({
  load: loadDraft,
  reason: z.string(),
  tank_id: z.string().describe('The tank that calls for the load.'),
  urgency,
  full_pct: fullness,
  warnings: z
    .array(warning)
    .describe('What validation will say, if the suggestions before it are accepted too.'),
});
export type Suggestion = z.infer<typeof suggestion>;

/** A tank that the suggestions do not keep above its low level, or cannot be known to. */
export const uncoveredTank = z.object({
  tank_id: z.string(),
  site_id: z.string(),
  cause: z.enum([
    ...obstacle.options,
    'flagged_reading',
    'no_terminal',
    'no_room',
    'no_crew',
    'load_late',
    'refused',
    'too_many',
  ]),
  reason: z.string(),
});
export type UncoveredTank = z.infer<typeof uncoveredTank>;

export const suggestions = z.object({
  items: z.array(suggestion),
  uncovered: z.array(uncoveredTank),
  left_out: z
    .object({ items: z.number(), uncovered: z.number() })
    .optional()
    .describe('With a limit: how many more there are.'),
});
export type Suggestions = z.infer<typeof suggestions>;

/** A load whose stops may still have no gallons. */
export const unfilledLoad = loadDraft.extend({
  assignments: z
    .array(assignmentDraft.extend({ line_items: z.array(lineItemDraft).max(MAX_LINES_PER_STOP).default([]) }))
    .min(1)
    .max(MAX_STOPS),
});
export type UnfilledLoad = z.infer<typeof unfilledLoad>;

export const filledTruck = z.object({
  load: unfilledLoad.nullable().describe('Null where nothing can be put on the truck.'),
  reason: z.string(),
});
export type FilledTruck = z.infer<typeof filledTruck>;
