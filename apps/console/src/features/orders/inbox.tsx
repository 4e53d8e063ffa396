import type { UseQueryResult } from '@tanstack/react-query';
import type { Page } from '@ullage/contract/fields';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useActions } from '../../ui/actions.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { momentWords } from '../loads/load-words.ts';
import './inbox.css';

interface Waiting {
  id: string;
  created_at: string;
}

interface InboxProps<Item> {
  /** Names the list. */
  label: string;
  /** An item's address is this and its id. */
  base: string;
  list: UseQueryResult<Page<Item>>;
  openId?: string;
  row: (item: Item) => { title: string; detail?: string };
  /** Above the list. */
  head?: ReactNode;
  /** Above the open item. */
  banner?: ReactNode;
  empty: ReactNode;
  /** The open item. */
  children: ReactNode;
}

/** The item to open once this one is done: the one after it, or else the oldest. */
export const nextAfter = (id: string, items: Waiting[] = []): Waiting | undefined =>
  items.find((item) => item.id > id) ?? items.find((item) => item.id !== id);

/** Only where the list scrolls by itself. On a phone it lies below the open item. */
function keepInView(row: HTMLElement | null) {
  const list = row?.parentElement;
  if (list && list.scrollHeight > list.clientHeight) row.scrollIntoView({ block: 'nearest' });
}

/** Focus that was lost with the last item comes to this one. Focus that is in use stays. */
function takeUp(pane: HTMLElement | null) {
  if (document.activeElement === document.body) pane?.focus({ preventScroll: true });
  pane?.scrollIntoView({ block: 'nearest' });
}

/** What waits, oldest first, beside the item that is open. */
export function Inbox<Item extends Waiting>(props: InboxProps<Item>) {
  const { label, base, list, openId, row } = props;
  const items = list.data?.items ?? [];
  const open = (item?: Waiting) => item && navigate(`${base}/${item.id}`, { replace: true });

  // The oldest goes into the address, so that what others do cannot change which item a key decides.
  const oldest = openId || list.isFetching ? undefined : items[0];
  useEffect(() => void open(oldest));

  useActions(label, [
    {
      label: 'Next',
      keys: ['J'],
      movement: true,
      run: () => open(items.find(({ id }) => id > (openId ?? ''))),
    },
    {
      label: 'Previous',
      keys: ['K'],
      movement: true,
      run: () => open(items.findLast(({ id }) => id < (openId ?? ''))),
    },
  ]);

  return (
    <div className="inbox">
      {props.head}
      <nav className="inbox-list" aria-label={label}>
        <Loaded query={list}>
          {({ next_cursor }) => (
            <>
              {items.map((item) => {
                const { title, detail } = row(item);
                const isOpen = item.id === openId;
                return (
                  <Link
                    key={item.id}
                    href={`${base}/${item.id}`}
                    aria-current={isOpen || undefined}
                    ref={isOpen ? keepInView : undefined}
                  >
                    <span className="inbox-title">{title}</span>
                    <span className="muted truncate">{detail}</span>
                    <time className="muted number">{momentWords(item.created_at)}</time>
                  </Link>
                );
              })}
              {next_cursor && (
                <p className="muted padded">These are the oldest. More follow as they are done.</p>
              )}
            </>
          )}
        </Loaded>
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by itself, which must work by keyboard */}
      <section key={openId} className="inbox-item stack" aria-label="Open item" tabIndex={0} ref={takeUp}>
        {props.banner}
        {openId ? props.children : list.data?.items.length === 0 && props.empty}
      </section>
    </div>
  );
}
