import { api } from '../../api/api.ts';
import { OrderDrafts, rememberSaved } from '../orders/order-drafts.tsx';
import { useOpenItem } from '../orders/use-queue.ts';

/** The drafts of the item that was settled last, for as long as they wait: one more key makes each a load. */
export function JustSettled({ id }: { id: string }) {
  const order = useOpenItem('orders', id, api.getOrder).data;
  if (order?.state !== 'waiting') return null;
  return (
    <div className="just-settled">
      <OrderDrafts
        title="Just settled"
        order={order}
        keys={{ save: ['S'] }}
        onSaved={(saved) => rememberSaved(order, saved)}
      />
      <p className="muted">Save it now, or leave it for a dispatcher in Orders.</p>
    </div>
  );
}
