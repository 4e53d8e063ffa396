import * as z from 'zod';
import { errorBody } from './errors.ts';
import { text, wholeBetween } from './fields.ts';
import { findings } from './findings.ts';
import { difference, load } from './loads.ts';

export const MAX_BULK_LOADS = 10_000;
export const MAX_BULK_CHANGES = 2000;

/** Over HTTP this may come as the Idempotency-Key header instead. */
export const keyed = {
  idempotency_key: text(255)
    .min(1)
    .optional()
    .describe('Your own name for this write. Keep it across retries, so that it is made once.'),
};

export const confirmToken = text().min(1).describe('From validating or previewing this very payload.');
export const confirmed = {
  ...keyed,
  confirm_token: confirmToken,
  acknowledge_warnings: z
    .boolean()
    .nullish()
    .describe('True once the user has seen and accepted the warnings.'),
};
export const confirmedInBulk = {
  ...confirmed,
  acknowledge_warnings: z
    .union([z.boolean(), z.array(wholeBetween(0, MAX_BULK_LOADS - 1))], 'must be true, or a list of indexes')
    .nullish()
    .describe('True, or the indexes of the items whose warnings the user has accepted.'),
};

const issued = z.object({ confirm_token: z.string(), expires_at: z.string(), idempotency_key: z.string() });
export type IssuedToken = z.infer<typeof issued>;

export const verdict = findings.extend({ ...issued.partial().shape, already_created: load.optional() });
export type Verdict = z.infer<typeof verdict>;

export const preview = findings.extend({
  ...issued.partial().shape,
  /** The version that was judged. The token holds for it alone. */
  version: z.number(),
  diff: z.array(difference),
});
export type Preview = z.infer<typeof preview>;

const loadName = z.object({ id: z.string(), number: z.string() });
const itemFindings = findings.extend({ index: z.number() });

export const bulkVerdict = issued.extend({
  results: z.array(itemFindings.extend({ existing: loadName.optional() })),
});
export type BulkVerdict = z.infer<typeof bulkVerdict>;

export const bulkPreview = issued.extend({
  results: z.array(itemFindings.extend({ version: z.number().optional() })),
});

const items = z.array(loadName.extend({ index: z.number() }));

/** Each item is in exactly one list. */
export const bulkResult = z.object({
  success_count: z.number(),
  total_count: z.number(),
  created: items,
  /** With `skip_existing`: the items that were already in. */
  existing: items.optional(),
  /** For changes: the loads that were changed. */
  changed: items.optional(),
  errors: z.array(errorBody.extend({ index: z.number() })),
});
export type BulkResult = z.infer<typeof bulkResult>;

export const operationState = z.discriminatedUnion('state', [
  z.object({ state: z.literal('written'), answer: z.union([load, bulkResult]) }),
  z.object({
    state: z.literal('pending'),
    progress: z.object({ done: z.number(), total: z.number() }).optional(),
    /** A bulk write was cut off. Sending it again under its key resumes it. */
    stalled: z.boolean().optional(),
  }),
  z.object({ state: z.literal('not_written') }),
]);
export type OperationState = z.infer<typeof operationState>;
