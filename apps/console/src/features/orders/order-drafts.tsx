import type { KeyedDraft, Order } from '@ullage/contract/runs';
import type { ComponentProps } from 'react';
import { loadBlock, useSession } from '../account/session.ts';
import { Drafts, editDraft } from './drafts.tsx';
import { rememberItem } from './use-queue.ts';

/** Strikes a saved draft off its order. True if it was the last. */
export function rememberSaved(order: Order, saved: KeyedDraft): boolean {
  const drafts = order.drafts.map((draft) =>
    draft.idempotency_key === saved.idempotency_key ? saved : draft,
  );
  const isDone = drafts.every(({ created }) => created);
  const after: Order = { ...order, drafts, state: isDone ? 'confirmed' : order.state };
  rememberItem('orders', after, !isDone);
  return isDone;
}

interface OrderDraftsProps extends Pick<ComponentProps<typeof Drafts>, 'title' | 'keys'> {
  order: Order;
  onSaved(saved: KeyedDraft): void;
}

export function OrderDrafts({ order, onSaved, ...shown }: OrderDraftsProps) {
  const blocked = loadBlock(useSession());
  const onEdit = (draft: KeyedDraft) => editDraft(`/orders/${order.id}`, draft);
  return (
    <Drafts
      {...shown}
      drafts={order.drafts}
      work={order.state === 'waiting' ? { blocked, onEdit, onSaved } : undefined}
    />
  );
}
