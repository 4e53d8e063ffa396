import { useQuery } from '@tanstack/react-query';
import { lineItemsOf } from '@ullage/contract/loads';
import { type KeyedDraft, type Order, orderStepOf } from '@ullage/contract/runs';
import { sumGallons } from '@ullage/dispatch/gallons';
import { gal } from '@ullage/dispatch/words';
import { Inbox as InboxIcon } from 'lucide-react';
import { useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/api.ts';
import { count } from '../../ui/count.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { roleBlock, useSession } from '../account/session.ts';
import { ActionButtons } from './action-buttons.tsx';
import { Composer } from './composer.tsx';
import { askToDismiss } from './dismiss-dialog.tsx';
import { DraftEditor, useEditedDraft } from './drafts.tsx';
import { Decisions, MarkedMessage } from './evidence.tsx';
import { Inbox, nextAfter } from './inbox.tsx';
import { OrderDrafts, rememberSaved } from './order-drafts.tsx';
import { OLDEST, rememberItem, useOpenItem } from './use-queue.ts';

function rowOf({ decisions, drafts, message }: Order) {
  const sites = decisions.flatMap(
    (decision) => (orderStepOf(decision) === 'site' && decision.answer?.label) || [],
  );
  const waiting = drafts.filter(({ created }) => !created);
  const lines = waiting.flatMap(({ load }) => lineItemsOf(load));
  return {
    title: sites.join(', ') || message?.text.slice(0, 120) || 'An order from a review',
    detail: `${count(waiting.length, 'draft')} · ${gal(sumGallons(lines, ({ quantity = 0 }) => quantity))}`,
  };
}

/** Messages from customers, and the drafts that were made of them. */
export function OrdersPage() {
  const { id } = useParams<{ id?: string }>();
  const blocked = roleBlock(useSession(), 'dispatcher');
  const list = useQuery({ queryKey: ['orders', 'list'], queryFn: () => api.listOrders(OLDEST) });
  const open = useOpenItem('orders', id, api.getOrder);
  const edited = useEditedDraft(open.data?.drafts);

  function openNext(done: Order) {
    // The person may have moved on while the write was under way.
    if (location.pathname !== `/orders/${done.id}`) return;
    const next = nextAfter(done.id, list.data?.items);
    navigate(next ? `/orders/${next.id}` : '/orders', { replace: true });
  }
  const savedFrom = (order: Order) => (saved: KeyedDraft) => rememberSaved(order, saved) && openNext(order);

  async function dismiss({ id }: Order) {
    const dismissed = await askToDismiss('Its remaining drafts will not become loads.', (reason) =>
      api.dismissOrder({ id, reason }),
    );
    if (!dismissed) return;
    rememberItem('orders', dismissed, false);
    openNext(dismissed);
  }

  if (open.data && edited)
    return <DraftEditor draft={edited} from={open.data} onSaved={savedFrom(open.data)} />;
  return (
    <Page flush title="Orders">
      <Inbox
        label="Waiting orders"
        base="/orders"
        list={list}
        openId={id}
        row={rowOf}
        head={<Composer blocked={blocked} />}
        empty={
          <EmptyState icon={InboxIcon} title="No order is waiting">
            Paste a customer’s e-mail or text, or drop an .eml file on this page. A clear order becomes a
            draft here, and the rest goes to a supervisor.
          </EmptyState>
        }
      >
        <Loaded query={open}>
          {(order) => (
            <>
              {order.dismissal && (
                <Notice title={`${order.dismissal.by} dismissed this order.`}>
                  <p>Reason: {order.dismissal.reason}</p>
                </Notice>
              )}
              <MarkedMessage message={order.message} decisions={order.decisions} />
              <OrderDrafts
                title="Draft"
                order={order}
                keys={{ save: ['S'], edit: ['E'] }}
                onSaved={savedFrom(order)}
              />
              <Decisions title="How it was read" decisions={order.decisions} />
              {order.state === 'waiting' && (
                <ActionButtons
                  title="This order"
                  actions={[
                    { label: 'Dismiss', keys: ['D'], disabledBecause: blocked, run: () => dismiss(order) },
                  ]}
                />
              )}
            </>
          )}
        </Loaded>
      </Inbox>
    </Page>
  );
}
