import type { Suggestion } from '@ullage/contract/suggestions';
import { sumGallons } from '@ullage/dispatch/gallons';
import { figure, gal } from '@ullage/dispatch/words';
import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { acceptLoads } from './accept-dialog.tsx';
import { type Column, LongTable } from './long-table.tsx';
import { routeOf, suggestionColumns, type TanksById } from './suggestion-columns.tsx';

interface SuggestionListProps {
  items: Suggestion[];
  tanks: TanksById;
  onAccepted: () => void;
}

/** Suggested loads, of which all are chosen at first. */
export function SuggestionList({ items, tanks, onAccepted }: SuggestionListProps) {
  const [chosen, setChosen] = useState(() => new Set(items));
  const blocked = loadBlock(useSession()) ?? (chosen.size === 0 && 'Tick a load first.');
  if (items.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No load to suggest">
        Look further ahead to plan the loads that come after.
      </EmptyState>
    );
  }

  // They are judged in the order in which they were planned.
  const accepted = items.filter((item) => chosen.has(item));
  const mustGo = items.filter(({ urgency }) => urgency === 'must_go');
  const lines = accepted.flatMap(({ load }) => load.assignments.flatMap(({ line_items }) => line_items));
  const all = chosen.size === items.length;

  function toggle(item: Suggestion) {
    const next = new Set(chosen);
    if (!next.delete(item)) next.add(item);
    setChosen(next);
  }

  async function accept() {
    const drafts = accepted.map((item) => ({ label: routeOf(item, tanks), draft: item.load }));
    if (await acceptLoads(drafts)) onAccepted();
  }

  const tick = (label: string, checked: boolean, onChange: () => void) => (
    <label>
      <span className="visually-hidden">{label}</span>
      <input type="checkbox" {...{ checked, onChange }} />
    </label>
  );
  const ticks: Column<Suggestion> = {
    header: tick('Select all', all, () => setChosen(new Set(all ? [] : items))),
    width: 46,
    cell: (item) => tick(`Select ${routeOf(item, tanks)}`, chosen.has(item), () => toggle(item)),
  };

  return (
    <div className="suggestions">
      <LongTable
        label="Suggested loads"
        rows={items}
        columns={[ticks, ...suggestionColumns(tanks)]}
        keyOf={(_, index) => index}
        rowHeight={84}
      />
      <footer className="row">
        <span>
          {figure(chosen.size)} of {count(items.length, 'load')} ·{' '}
          {gal(sumGallons(lines, ({ quantity }) => quantity))}
        </span>
        {mustGo.length > 0 && mustGo.length < items.length && (
          <Button small onClick={() => setChosen(new Set(mustGo))}>
            Only those that must go
          </Button>
        )}
        <Button className="push" variant="primary" disabledBecause={blocked} onClick={accept}>
          Create {count(chosen.size, 'load')}
        </Button>
      </footer>
    </div>
  );
}
