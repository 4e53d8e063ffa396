import { notFound, refusal, type UllageError } from '@ullage/contract/errors';
import type { Order } from '@ullage/contract/runs';
import type { Handlers } from '../call.ts';
import { pageOfDocuments, readCursor } from '../paging.ts';
import type { Db } from '../store/tables.ts';
import { findOrder, ordersOf, saveOrder } from './order-store.ts';

export function orderClosed({ state, dismissal }: Order): UllageError {
  return refusal(
    'CONFLICT_STATE',
    `This order was already ${state}${dismissal ? ` by ${dismissal.by}` : ''}.`,
    {
      extra: {
        status: state,
        allowed_transitions: [],
        status_set_by: dismissal?.by,
        status_set_at: dismissal?.at,
      },
    },
  );
}

async function readOrder(db: Db, organizationId: string, id: string): Promise<Order> {
  const order = await findOrder(db, organizationId, id);
  if (!order) throw notFound('order', 'id');
  return order;
}

export const orderHandlers = {
  async listOrders({ limit, cursor }, { db, caller }) {
    const [after = ''] = readCursor(cursor, 'text') ?? [];
    const rows = await ordersOf(db, caller.organizationId)
      .select(['id', 'document'])
      .where('state', '=', 'waiting')
      .where('id', '>', after)
      .orderBy('id')
      .limit(limit + 1)
      .execute();
    return pageOfDocuments(rows, limit);
  },

  getOrder: ({ id }, { db, caller }) => readOrder(db, caller.organizationId, id),

  dismissOrder: ({ id, reason }, call) =>
    call.write(async (write) => {
      const order = await readOrder(write.trx, write.organizationId, id);
      if (order.state !== 'waiting') throw orderClosed(order);
      const dismissal = { by: call.caller.actor.name, at: new Date(write.now).toISOString(), reason };
      const dismissed: Order = { ...order, state: 'dismissed', dismissal };
      await saveOrder(write, dismissed);
      return dismissed;
    }),
} satisfies Handlers;
