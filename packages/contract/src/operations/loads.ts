import * as z from 'zod';
import { date, id, instant, judged, page, pageQuery, paragraph, text } from '../fields.ts';
import {
  bulkPreview,
  bulkResult,
  bulkVerdict,
  confirmed,
  confirmedInBulk,
  confirmToken,
  keyed,
  MAX_BULK_CHANGES,
  MAX_BULK_LOADS,
  operationState,
  preview,
  verdict,
} from '../gate.ts';
import { change, historyEntry, load, loadDraft, statuses } from '../loads.ts';
import { buildContext } from '../tanks.ts';
import type { OperationGroup } from './operation.ts';

const reads = { method: 'GET', role: 'viewer', effect: 'read' } as const;
const checks = { method: 'POST', role: 'dispatcher', effect: 'check' } as const;
const gated = { method: 'POST', role: 'dispatcher', effect: 'gated' } as const;

const oneStatus = `(${statuses.join('|')})`;
const statusList = z
  .string()
  .regex(new RegExp(`^${oneStatus}(,${oneStatus})*$`), `must be one or more of: ${statuses.join(', ')}`);

// Even an item that is null gets its own result, so that one bad row never sinks the rest.
const manyLoads = {
  loads: z.array(judged(loadDraft).nullable()).min(1).max(MAX_BULK_LOADS),
  skip_existing: z
    .boolean()
    .optional()
    .describe('Pass over a load whose reference, tanks, gallons and windows are already in.'),
};
const manyChanges = z
  .array(z.strictObject({ id, change: judged(change) }))
  .min(1)
  .max(MAX_BULK_CHANGES);

export const loadOperations = {
  getBuildContext: {
    ...reads,
    summary: 'Get all that is needed to build a load for a site (its id, code or name) or a region.',
    path: '/api/build-context',
    input: z.strictObject({ site: text().optional(), region: text().optional() }),
    output: buildContext,
  },
  listLoads: {
    ...reads,
    summary: 'List whole loads by the start of their first window, which from and to bound.',
    path: '/api/loads',
    input: z.strictObject({
      ...pageQuery,
      q: pageQuery.q.describe('Part of a number, reference, BOL, site or driver.'),
      status: statusList.optional().describe(`One or more, with commas between: ${statuses.join(', ')}.`),
      from: instant.optional(),
      to: instant.optional(),
      day: date.optional().describe('The date, at the first site, on which the first window opens.'),
      order: z.enum(['asc', 'desc']).default('asc'),
    }),
    output: page(load),
  },
  getLoad: {
    ...reads,
    summary: 'Read one load.',
    path: '/api/loads/:id',
    input: z.strictObject({ id }),
    output: load,
  },
  listLoadHistory: {
    ...reads,
    summary: 'List what was done to a load, oldest first.',
    path: '/api/loads/:id/history',
    input: z.strictObject({ id, limit: pageQuery.limit, cursor: pageQuery.cursor }),
    output: page(historyEntry),
  },
  validateLoad: {
    ...checks,
    summary: 'Judge a new load. With no errors, a confirm token comes back.',
    path: '/api/loads/validate',
    input: z.strictObject({ load: judged(loadDraft), ...keyed }),
    output: verdict,
  },
  createLoad: {
    ...gated,
    summary: 'Create a load that was validated. It repeats safely under its idempotency key.',
    path: '/api/loads',
    checkedBy: 'validateLoad',
    status: 201,
    input: z.strictObject({ load: judged(loadDraft), ...confirmed }),
    output: load,
  },
  validateLoads: {
    ...checks,
    summary: 'Judge many new loads, each after those before it.',
    path: '/api/loads/bulk/validate',
    bulk: true,
    input: z.strictObject({ ...manyLoads, ...keyed }),
    output: bulkVerdict,
  },
  createLoads: {
    ...gated,
    summary: 'Create many loads that were validated, with a result for each. A retry under its key resumes.',
    path: '/api/loads/bulk',
    checkedBy: 'validateLoads',
    bulk: true,
    input: z.strictObject({ ...manyLoads, ...confirmedInBulk }),
    output: bulkResult,
  },
  previewChanges: {
    ...checks,
    summary: 'Judge changes to many loads, each after those before it.',
    path: '/api/loads/bulk/preview',
    bulk: true,
    input: z.strictObject({ changes: manyChanges, ...keyed }),
    output: bulkPreview,
  },
  executeChanges: {
    ...gated,
    summary: 'Make many changes that were previewed, with a result for each. Its token works once.',
    path: '/api/loads/bulk/execute',
    checkedBy: 'previewChanges',
    once: true,
    bulk: true,
    input: z.strictObject({ changes: manyChanges, ...confirmedInBulk }),
    output: bulkResult,
  },
  previewChange: {
    ...checks,
    summary: 'Judge an edit, a transition or late paperwork, and show what it would change.',
    path: '/api/loads/:id/preview',
    input: z.strictObject({ id, change: judged(change), ...keyed }),
    output: preview,
  },
  executeChange: {
    ...gated,
    summary: 'Make a change that was previewed. Its token works once.',
    path: '/api/loads/:id/execute',
    checkedBy: 'previewChange',
    once: true,
    input: z.strictObject({ id, change: judged(change), ...confirmed }),
    output: load,
  },
  decline: {
    summary: 'Say no to a write, so that its token can never make it.',
    method: 'POST',
    path: '/api/decline',
    role: 'dispatcher',
    effect: 'write',
    status: 204,
    input: z.strictObject({ confirm_token: confirmToken, feedback: paragraph(1000).nullish() }),
    output: z.void(),
  },
  getOperation: {
    ...reads,
    summary: 'Tell whether the write under an idempotency key was made.',
    path: '/api/operations/:key',
    input: z.strictObject({ key: keyed.idempotency_key.unwrap() }),
    output: operationState,
  },
} as const satisfies OperationGroup;
