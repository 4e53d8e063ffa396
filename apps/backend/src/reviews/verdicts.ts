import { refusal } from '@ullage/contract/errors';
import type { Review, ReviewState } from '@ullage/contract/reviews';
import type { Caller } from '../call.ts';
import { saveOrder } from '../orders/order-store.ts';
import { refuseStale } from '../stale.ts';
import type { Write } from '../write.ts';
import { readReview, saveReview } from './review-store.ts';

type Action = 'answer' | 'resolve' | 'dismiss' | 'retry' | 'reconcile';

function actionsOf({ state, queue, error, drafts, decisions }: Review): Action[] {
  if (state !== 'open') return [];
  if (queue === 'outcome_unknown') return ['reconcile'];
  const offered: [Action, unknown][] = [
    ['answer', queue === 'needs_review' && decisions.length > 0],
    ['retry', error?.retryable],
    ['resolve', drafts.length > 0],
    ['dismiss', true],
  ];
  return offered.flatMap(([action, applies]) => (applies ? action : []));
}

export function refuseAction(review: Review, action: Action): void {
  const allowed = actionsOf(review);
  if (allowed.includes(action)) return;
  const { state, verdict } = review;
  const message = verdict
    ? `${verdict.by.name} has already ${state} this item.`
    : `You cannot ${action} this item. You can ${allowed.join(' or ')} it.`;
  throw refusal('CONFLICT_STATE', message, {
    extra: {
      status: state,
      allowed_transitions: allowed,
      status_set_by: verdict?.by.name,
      status_set_at: verdict?.at,
    },
  });
}

export interface ItemRef {
  id: string;
  version?: number;
}

/** An item that allows the action. The write holds the lock, so of two who decide it, the second is refused. */
export async function openItem(write: Write, { id, version }: ItemRef, action: Action): Promise<Review> {
  const review = await readReview(write.trx, write.organizationId, id);
  refuseAction(review, action);
  refuseStale('review item', review, version);
  return review;
}

export function close(
  write: Write,
  { actor }: Caller,
  review: Review,
  state: Exclude<ReviewState, 'open'>,
  details: { reason?: string; run_id?: string } = {},
): Promise<Review> {
  const verdict = { by: actor, at: new Date(write.now).toISOString(), ...details };
  return saveReview(write, { ...review, state, verdict });
}

/** Closes an item, and leaves its drafts as an order: if nobody confirms them now, they wait. */
export async function resolve(
  write: Write,
  caller: Caller,
  review: Review,
  reason?: string,
): Promise<Review> {
  const { id, created_at, message, decisions } = review;
  const drafts = review.drafts.filter(
    ({ created, load }) => created || load.assignments.some(({ site_id }) => site_id),
  );
  if (drafts.length > 0)
    await saveOrder(write, { id, state: 'waiting', created_at, message, decisions, drafts });
  return close(write, caller, { ...review, drafts }, 'resolved', { reason });
}
