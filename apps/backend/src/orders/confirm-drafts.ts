import { roleAllows } from '@ullage/contract/accounts';
import { refusal } from '@ullage/contract/errors';
import type { KeyedDraft } from '@ullage/contract/runs';
import type { LoadWrite } from '../loads/save.ts';
import { findReview, saveReview } from '../reviews/review-store.ts';
import { refuseAction, resolve } from '../reviews/verdicts.ts';
import type { Write } from '../write.ts';
import { orderClosed } from './handlers.ts';
import { findOrder, ownerOfKey, saveOrder } from './order-store.ts';

function withLoad(drafts: KeyedDraft[], { key, after: { id, number } }: LoadWrite): KeyedDraft[] {
  const draft = drafts.find(({ idempotency_key, created }) => idempotency_key === key && !created);
  if (draft) return drafts.map((other) => (other === draft ? { ...draft, created: { id, number } } : other));
  throw refusal('CONFLICT_STATE', 'This draft no longer waits to become a load.', {
    hint: 'Open its order again.',
    extra: { status: 'confirmed', allowed_transitions: [] },
  });
}

async function confirm(write: Write, id: string, written: LoadWrite): Promise<void> {
  const { trx, organizationId } = write;
  const order = await findOrder(trx, organizationId, id);
  const review = await findReview(trx, organizationId, id);
  if (order) {
    if (order.state !== 'waiting') throw orderClosed(order);
    const drafts = withLoad(order.drafts, written);
    await saveOrder(write, { ...order, drafts });
    if (review) await saveReview(write, { ...review, drafts });
  } else if (review) {
    refuseAction(review, 'resolve');
    if (!roleAllows(written.caller.role, 'supervisor')) {
      throw refusal(
        'FORBIDDEN',
        'This draft is under review. Saving it needs the role supervisor or admin.',
        {
          extra: { role: 'supervisor' },
        },
      );
    }
    await resolve(write, written.caller, { ...review, drafts: withLoad(review.drafts, written) });
  }
}

/** In the transaction that makes a load from a draft, strikes the draft off, or refuses one that was given up. */
export async function confirmDrafts(write: Write, written: LoadWrite[]): Promise<void> {
  for (const one of written) {
    const id = one.before ? undefined : ownerOfKey(one.key);
    if (id) await confirm(write, id, one);
  }
}
