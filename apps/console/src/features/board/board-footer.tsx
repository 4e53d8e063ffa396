import type { Load } from '@ullage/contract/loads';
import { sumGallons } from '@ullage/dispatch/gallons';
import { dayWords, gal } from '@ullage/dispatch/words';
import { X } from 'lucide-react';
import { Link } from 'wouter';
import { useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { Notice } from '../../ui/notice.tsx';
import { useSession } from '../account/session.ts';
import { Refusal } from '../changes/refusal.tsx';
import { ExportButton } from '../imports/export-button.tsx';
import { crewWords, dayOf, gallonsOf, summaryOf } from '../loads/load-words.ts';
import { StatusBadge } from '../loads/status-badge.tsx';
import { concernWords } from './concern-badge.tsx';
import { cursor } from './cursor.ts';
import { type LoadAction, loadActions } from './load-actions.ts';
import { type BoardFilters, boardUrl, select, useSelection } from './use-board-filters.ts';
import type { BoardLoads } from './use-board-loads.ts';
import { useMovedAway } from './use-moved-away.ts';

interface BoardFooterProps {
  loads: BoardLoads;
  filters: BoardFilters;
}

function Totals({ loads: { shown, cutShort, unjudged }, filters }: BoardFooterProps) {
  const gallons = sumGallons(shown, (load) => (load.status === 'cancelled' ? 0 : gallonsOf(load)));
  // An empty table says so itself.
  if (shown.length === 0 && filters.view === 'table') return null;
  return (
    <>
      <span className="muted">
        {cutShort && 'The latest '}
        {count(shown.length, 'load')} · {gal(gallons)}
      </span>
      {unjudged && <span className="badge warning">Risks could not be checked just now</span>}
      {filters.q && !filters.everyDay && <Link href={boardUrl({ everywhere: '1' })}>Search every day</Link>}
    </>
  );
}

function MovedAway({ loads }: { loads: Load[] }) {
  const [first] = loads;
  if (!first) return null;
  const others = loads.length > 1 ? `, and ${count(loads.length - 1, 'other load')} left this day too` : '';
  return (
    <Notice title={`${first.number} has moved to ${dayWords(dayOf(first))}${others}.`}>
      <Link href={`${boardUrl({ day: dayOf(first) })}${location.hash}`}>Go to that day</Link>
    </Notice>
  );
}

const buttonFor = ({ label, icon, keys, disabledBecause, run }: LoadAction) => (
  <Button
    small
    key={label}
    {...{ icon, disabledBecause }}
    aria-keyshortcuts={keys?.[0]}
    title={keys && `Key: ${keys[0]}`}
    // The second click of a double click would land on the next step's button.
    onClick={({ detail: clicks }) => clicks < 2 && run()}
  >
    {label}
  </Button>
);

/** The totals of what is shown or, with loads in hand, what can be done with them. */
export function BoardFooter({ loads, filters }: BoardFooterProps) {
  const [selected, at] = [useSelection(), cursor.useValue()];
  const moved = useMovedAway(filters.everyDay ? undefined : filters.day);
  const known = [...loads.shown, ...moved];
  const chosen = known.filter(({ number }) => selected.has(number));
  const one = chosen.length === 0 ? known.find(({ id }) => id === at) : undefined;
  const inHand = one ? [one] : chosen;
  const actions = loadActions(inHand, one, useSession(), filters);
  useActions(one?.number ?? 'Selected loads', actions);
  const outOfView = selected.size - chosen.length;

  return (
    <>
      <div className="board-notices">
        <MovedAway loads={moved.filter((load) => inHand.includes(load))} />
        <Refusal />
      </div>
      <footer className="board-footer">
        {inHand.length === 0 && <Totals loads={loads} filters={filters} />}
        {one && (
          <div className="two-lines">
            <span>
              <Link href={`/loads/${one.id}`} aria-label={`Open ${one.number}`}>
                <strong>{one.number}</strong>
              </Link>{' '}
              · {summaryOf(one)}
            </span>
            <span title={concernWords(loads.concerns.get(one.id))}>
              <StatusBadge status={one.status} /> ·{' '}
              {concernWords(loads.concerns.get(one.id)) || crewWords(one)}
            </span>
          </div>
        )}
        {chosen.length > 0 && (
          <div className="two-lines">
            <strong>{count(chosen.length, 'load')} selected</strong>
            <span>
              {outOfView > 0 ? `${outOfView} more left this view` : gal(sumGallons(chosen, gallonsOf))}
            </span>
          </div>
        )}
        <div className="row wrap push">
          {inHand.length > 0 && actions.filter(({ offered }) => offered).map(buttonFor)}
          {inHand.length === 0 && loads.shown.length > 0 && (
            <span className="keys key-hint">
              <kbd>J</kbd>
              <kbd>K</kbd> move <kbd>?</kbd> all keys
            </span>
          )}
          <ExportButton loads={chosen.length > 0 ? chosen : loads.shown} />
          {chosen.length > 0 && (
            <Button small variant="ghost" icon={X} aria-label="Clear selection" onClick={() => select([])} />
          )}
        </div>
      </footer>
    </>
  );
}
