import type { KeyedDraft, Order, PartialDraft } from '@ullage/contract/runs';
import type { Db } from '../store/tables.ts';
import type { Write } from '../write.ts';

/** A draft's key is fixed by its place, so whoever saves it, and however often, it makes one load. */
export const keyedDrafts = (id: string, loads: PartialDraft[]): KeyedDraft[] =>
  loads.map((load, index) => ({ idempotency_key: `order:${id}:${index}`, load }));

/** The order or review item that a key belongs to. */
export const ownerOfKey = (key = ''): string | undefined => /^order:(\w+):\d+$/.exec(key)?.[1];

export const ordersOf = (db: Db, organizationId: string) =>
  db.selectFrom('orders').where('organization_id', '=', organizationId);

export async function findOrder(db: Db, organizationId: string, id: string): Promise<Order | undefined> {
  const row = await ordersOf(db, organizationId).select('document').where('id', '=', id).executeTakeFirst();
  return row && JSON.parse(row.document);
}

export async function saveOrder({ trx, organizationId, now, publish }: Write, order: Order): Promise<void> {
  const state = order.drafts.every(({ created }) => created) ? 'confirmed' : order.state;
  const row = {
    state,
    closed_at: state === 'waiting' ? null : now,
    document: JSON.stringify({ ...order, state }),
  };
  await trx
    .insertInto('orders')
    .values({ id: order.id, organization_id: organizationId, ...row })
    .onConflict((on) => on.column('id').doUpdateSet(row))
    .execute();
  publish('orders');
}
