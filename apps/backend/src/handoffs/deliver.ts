import { HOUR } from '@ullage/dispatch/time';
import { runErrorOf } from '@ullage/workflow/execute';
import { delayAfter } from '@ullage/workflow/retry';
import type { Backend } from '../backend.ts';
import { addReview } from '../reviews/new-review.ts';
import { settingsOf } from '../settings.ts';
import { newId } from '../store/ids.ts';
import { write } from '../write.ts';
import { readConnections } from './connections.ts';
import { type HandoffRow, moveHandoff } from './handoff-store.ts';
import { type Attempt, sendWebhook } from './webhook.ts';

/** Stores what came of an attempt (none: there is no endpoint any more), unless its claim was taken away. */
export function recordAttempt(backend: Backend, claimed: HandoffRow, attempt?: Attempt): Promise<unknown> {
  const { id, attempts, load_number, type } = claimed;
  const limits = settingsOf(backend).handoff;
  return write(backend, claimed.organization_id, async (open) => {
    const current = await open.trx
      .selectFrom('handoffs')
      .select(['state', 'due_at'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (current?.state !== 'sending' || current.due_at !== claimed.due_at) return;
    if (!attempt?.failure) return moveHandoff(open, id, attempt ? 'sent' : 'dropped');

    const error = runErrorOf(attempt.failure);
    backend.log.warn(
      { err: attempt.failure.cause, request_id: id, location: error.location },
      `hand-off: ${error.code}`,
    );
    if (attempt.again && attempts < limits.attempts) {
      const delay = Math.min(HOUR, delayAfter(attempts, limits.retrySeconds * 1000, attempt.retryAfter));
      return moveHandoff(open, id, 'queued', {
        error: JSON.stringify(error),
        due_at: Math.round(open.now + delay),
      });
    }
    const isUncertain = error.code === 'uncertain_effect';
    const review_id = newId();
    const details = { error: JSON.stringify(error), review_id };
    return addReview(open, {
      id: review_id,
      kind: 'handoff',
      queue: isUncertain ? 'outcome_unknown' : 'failed',
      title: `Telling the endpoint that ${load_number} was ${type.replace('load.', '')}`,
      request_id: id,
      error,
      handoff: await moveHandoff(open, id, isUncertain ? 'uncertain' : 'failed', details),
    });
  });
}

/** Sends a queued message, unless another backend claims it first. The claim is stored before anything is sent. */
export async function deliver(
  backend: Backend,
  { id, organization_id }: Pick<HandoffRow, 'id' | 'organization_id'>,
): Promise<void> {
  const { db } = backend.store;
  const { handoff, leaseSeconds, allowPrivate } = settingsOf(backend);
  const { endpoint } = await readConnections(db, organization_id);
  const now = Date.now();
  const claimed = await db
    .updateTable('handoffs')
    .set((eb) => ({
      state: 'sending',
      attempts: eb('attempts', '+', 1),
      due_at: Math.round(now + (handoff.seconds + leaseSeconds) * 1000),
    }))
    .where('id', '=', id)
    .where('state', '=', 'queued')
    .where('due_at', '<=', now)
    .returningAll()
    .executeTakeFirst();
  if (!claimed) return;
  const attempt =
    endpoint && (await sendWebhook(endpoint, claimed, { seconds: handoff.seconds, allowPrivate }));
  await recordAttempt(backend, claimed, attempt);
}
