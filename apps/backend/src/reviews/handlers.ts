import type { ReviewCounts } from '@ullage/contract/reviews';
import { MAX_MESSAGE_BYTES } from '@ullage/contract/runs';
import { fold } from '@ullage/dispatch/words';
import { sql } from 'kysely';
import { type Handlers, JsonText } from '../call.ts';
import { ordersOf } from '../orders/order-store.ts';
import { pageOfDocuments, readCursor } from '../paging.ts';
import { refuseLarge } from '../runs/message.ts';
import { newId } from '../store/ids.ts';
import { addReview, reviewOfResult } from './new-review.ts';
import { readResult } from './read-result.ts';
import { readReview, reviewsOf } from './review-store.ts';

export const MAX_RESULT_BYTES = 512 * 1024;
const count = sql<number>`count(*)`.as('count');

export const reviewHandlers = {
  async listReviews({ limit, cursor, q, queue, execution_id, state }, { db, caller }) {
    const [after = ''] = readCursor(cursor, 'text') ?? [];
    let query = reviewsOf(db, caller.organizationId).select(['id', 'document']).where('id', '>', after);
    if (execution_id) query = query.where('execution_id', '=', execution_id);
    if (state || !execution_id) query = query.where('state', '=', state ?? 'open');
    if (queue) query = query.where('queue', '=', queue);
    if (q) query = query.where(sql`replace(search, ${fold(q)}, '')`, '<>', sql`search`);
    const rows = await query
      .orderBy('id')
      .limit(limit + 1)
      .execute();
    return pageOfDocuments(rows, limit);
  },

  async countReviews(_, { db, caller: { organizationId } }) {
    const [open, waiting] = await Promise.all([
      reviewsOf(db, organizationId)
        .select(['queue', count])
        .where('state', '=', 'open')
        .groupBy('queue')
        .execute(),
      ordersOf(db, organizationId).select(count).where('state', '=', 'waiting').executeTakeFirstOrThrow(),
    ]);
    const counts: ReviewCounts = { needs_review: 0, outcome_unknown: 0, failed: 0, orders: waiting.count };
    for (const row of open) counts[row.queue] = row.count;
    return counts;
  },

  getReview: ({ id }, { db, caller }) => readReview(db, caller.organizationId, id),

  postReview({ result, source_text }, call) {
    refuseLarge(source_text ?? '', MAX_MESSAGE_BYTES, 'source_text', 'source text');
    refuseLarge(JSON.stringify(result), MAX_RESULT_BYTES, 'result', 'result');
    const message = source_text?.trim() ? { text: source_text } : undefined;
    const item = reviewOfResult({ id: newId(), kind: 'posted', result, message, facts: readResult(result) });
    return call.write(async (write) => {
      const known = await reviewsOf(write.trx, write.organizationId)
        .select('document')
        .where('execution_id', '=', result.execution.id)
        .executeTakeFirst();
      if (!known) return addReview(write, { ...item, request_id: item.request_id ?? call.request_id });
      call.reply.status = 200;
      return new JsonText(known.document);
    });
  },
} satisfies Handlers;
