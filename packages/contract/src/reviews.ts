import * as z from 'zod';
import { actor } from './accounts.ts';
import { text } from './fields.ts';
import { handoff } from './handoffs.ts';
import { decision, keyedDraft, orderMessage, runError } from './runs.ts';

export const queues = ['needs_review', 'outcome_unknown', 'failed'] as const;
export const queue = z.enum(queues);
export type Queue = z.infer<typeof queue>;

export const reviewState = z.enum(['open', 'resolved', 'dismissed', 'retried']);
export type ReviewState = z.infer<typeof reviewState>;

/** All that is demanded of another host's result. The rest is kept as it came, and read tolerantly. */
export const postedResult = z.looseObject({
  execution: z.looseObject({ id: text().min(1), status: text().min(1) }),
});
export type PostedResult = z.infer<typeof postedResult>;

const ledgerEntry = z.object({
  flow: z.string(),
  step: z.string(),
  status: z.string(),
  error: runError.optional(),
  elapsed_seconds: z.number().optional(),
});
export type LedgerEntry = z.infer<typeof ledgerEntry>;

/** A delivered load's gross gallons, a row for each product. `difference` is lifted, less dropped and retained. */
const loadFigures = z.object({
  id: z.string(),
  number: z.string(),
  tolerance_pct: z.number(),
  balances: z.array(
    z.object({
      product_id: z.string(),
      product_name: z.string(),
      planned: z.number(),
      lifted: z.number(),
      dropped: z.number(),
      retained: z.number(),
      difference: z.number(),
      within: z.boolean(),
    }),
  ),
});

export const review = z.object({
  id: z.string(),
  /** A run of ours, a result that another host posted, a message to the outside, or gallons that do not add up. */
  kind: z.enum(['run', 'posted', 'handoff', 'tolerance']),
  queue,
  state: reviewState,
  version: z.number(),
  created_at: z.string(),
  /** One line for the list. */
  title: z.string(),
  execution_id: z.string().optional(),
  request_id: z.string().optional(),
  message: orderMessage.optional(),
  /** The result as it was when the run ended. */
  result: postedResult.optional(),
  ledger: z.array(ledgerEntry),
  /** As they stand after the answers so far. The open question is the first that is not settled. */
  decisions: z.array(decision),
  answers: z.record(z.string(), z.string()),
  /** A supervisor who saves one as a load, under its key, resolves the item by that. */
  drafts: z.array(keyedDraft),
  error: runError.optional(),
  handoff: handoff.optional(),
  /** Reconciling this load, taking its delivery back or correcting its figures resolves the item. */
  load: loadFigures.optional(),
  verdict: z
    .object({
      by: actor,
      at: z.string(),
      reason: z.string().optional(),
      /** The run that a retry started. */
      run_id: z.string().optional(),
    })
    .optional(),
});
export type Review = z.infer<typeof review>;

/** What is open in each queue, and the orders that wait for a dispatcher. */
export const reviewCounts = z.record(z.enum([...queues, 'orders']), z.number());
export type ReviewCounts = z.infer<typeof reviewCounts>;
