import type { Review } from '@ullage/contract/reviews';
import type { ReceivedMessage, RunResult } from '@ullage/contract/runs';
import type { Call, Handlers } from '../call.ts';
import { moveHandoff } from '../handoffs/handoff-store.ts';
import { keyedDrafts } from '../orders/order-store.ts';
import { runIntake } from '../runs/start-run.ts';
import type { Write } from '../write.ts';
import { answerReview } from './answer.ts';
import { readReview } from './review-store.ts';
import { close, openItem, resolve } from './verdicts.ts';

/** What each verdict on a hand-off's item makes of the hand-off. */
const handoffStates = { resolved: 'sent', retried: 'queued', dismissed: 'dropped' } as const;

async function settle(
  write: Write,
  { caller }: Call,
  review: Review,
  state: keyof typeof handoffStates,
  reason?: string,
): Promise<Review> {
  const handoff =
    review.handoff &&
    (await moveHandoff(
      write,
      review.handoff.id,
      handoffStates[state],
      state === 'retried' ? { attempts: 0 } : {},
    ));
  return close(write, caller, { ...review, handoff }, state, { reason });
}

export const decideHandlers = {
  answerReview,

  resolveReview: ({ loads, reason, ...item }, call) =>
    call.write(async (write) => {
      const review = await openItem(write, item, 'resolve');
      return resolve(write, call.caller, { ...review, drafts: keyedDrafts(review.id, loads) }, reason);
    }),

  dismissReview: ({ reason, ...item }, call) =>
    call.write(async (write) =>
      settle(write, call, await openItem(write, item, 'dismiss'), 'dismissed', reason),
    ),

  reconcileReview: ({ outcome, ...item }, call) =>
    call.write(async (write) => {
      const review = await openItem(write, item, 'reconcile');
      return settle(write, call, review, outcome === 'they_have_it' ? 'resolved' : 'retried');
    }),

  async retryReview(item, call) {
    const read = () => readReview(call.db, call.caller.organizationId, item.id);
    const { kind, message, result } = await read();
    if (kind !== 'run') {
      return call.write(async (write) =>
        settle(write, call, await openItem(write, item, 'retry'), 'retried'),
      );
    }
    const { metadata } = result as RunResult;
    await runIntake(call, { message: message as ReceivedMessage, metadata, retrying: item });
    return read();
  },
} satisfies Handlers;
