import * as z from 'zod';
import { id, name, page, pageQuery, paragraph, text, version } from '../fields.ts';
import { loadDraft } from '../loads.ts';
import { postedResult, queue, review, reviewCounts, reviewState } from '../reviews.ts';
import type { OperationGroup } from './operation.ts';

const reads = { method: 'GET', role: 'viewer', effect: 'read' } as const;
const decides = { method: 'POST', role: 'supervisor', effect: 'write', output: review } as const;
const item = { id, version: version.optional() };
const reason = paragraph(1000).trim().min(1);

export const reviewOperations = {
  listReviews: {
    ...reads,
    summary: 'List the open items of the review queue, oldest first. execution_id finds one in any state.',
    path: '/api/reviews',
    input: z.strictObject({
      ...pageQuery,
      queue: queue.optional(),
      state: reviewState.optional(),
      execution_id: text().optional(),
    }),
    output: page(review),
  },
  countReviews: {
    ...reads,
    summary: 'Count what waits in each queue.',
    path: '/api/review-counts',
    input: z.strictObject({}),
    output: reviewCounts,
  },
  getReview: {
    ...reads,
    summary: 'Read one item, with its verdict once it has one.',
    path: '/api/reviews/:id',
    input: z.strictObject({ id }),
    output: review,
  },
  postReview: {
    ...decides,
    summary: "Put another host's result in the queue. There is one item for each execution.id.",
    path: '/api/reviews',
    role: 'dispatcher',
    status: 201,
    input: z.object({ result: postedResult, source_text: z.string().nullish() }),
  },
  answerReview: {
    ...decides,
    summary: 'Answer an open question. With none left, the item is resolved and its drafts wait as an order.',
    path: '/api/reviews/:id/answer',
    input: z.strictObject({
      ...item,
      question_id: name,
      option_id: name,
      /** Saves these words as an alias of the chosen site. */
      remember_alias: name.optional(),
      /** Saves the message's sender as ordering for the chosen site. */
      remember_sender: z.boolean().optional(),
    }),
  },
  resolveReview: {
    ...decides,
    summary: 'Resolve an item, with drafts in place of its own or with none. The drafts wait as an order.',
    path: '/api/reviews/:id/resolve',
    input: z.strictObject({ ...item, loads: z.array(loadDraft).max(50), reason: reason.optional() }),
  },
  dismissReview: {
    ...decides,
    summary: 'Close an item without acting on it.',
    path: '/api/reviews/:id/dismiss',
    input: z.strictObject({ ...item, reason }),
  },
  retryReview: {
    ...decides,
    summary: 'Try a failure again, if it is retryable.',
    path: '/api/reviews/:id/retry',
    run: true,
    input: z.strictObject(item),
  },
  reconcileReview: {
    ...decides,
    summary: 'Say what became of an effect whose outcome is unknown.',
    path: '/api/reviews/:id/reconcile',
    input: z.strictObject({ ...item, outcome: z.enum(['they_have_it', 'send_again']) }),
  },
} as const satisfies OperationGroup;
