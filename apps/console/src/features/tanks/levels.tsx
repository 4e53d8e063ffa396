import { type Forecast, urgencies } from '@ullage/contract/forecasts';
import { figure } from '@ullage/dispatch/words';
import { SearchX } from 'lucide-react';
import { useMemo } from 'react';
import { useSearchParams } from 'wouter';
import { useActions } from '../../ui/actions.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { useNow } from '../../ui/use-now.ts';
import { levelColumns } from './level-columns.tsx';
import { LongTable } from './long-table.tsx';
import { TankPanel } from './tank-panel.tsx';
import { TankSearch } from './tank-search.tsx';
import { urgencyLabels } from './tank-words.ts';
import { matching } from './use-forecasts.ts';

const rank = ({ urgency }: Forecast) => urgencies.indexOf(urgency);

/** Every tank by urgency, and the chart of the one that is open. Filters and that tank live in the URL. */
export function Levels({ forecasts }: { forecasts: Forecast[] }) {
  const [query, setQuery] = useSearchParams();
  const set = (name: string, value?: string) =>
    setQuery(
      Object.entries({ ...Object.fromEntries(query), [name]: value ?? '' }).filter(([, kept]) => kept),
      {
        replace: true,
      },
    );
  const [q, urgency, openId] = [query.get('q') ?? '', query.get('urgency') ?? undefined, query.get('tank')];
  const found = useMemo(() => matching(forecasts, q).toSorted((a, b) => rank(a) - rank(b)), [forecasts, q]);
  const having = (wanted?: string) => (wanted ? found.filter((one) => one.urgency === wanted) : found);
  const rows = having(urgency);
  const current = rows.findIndex(({ tank_id }) => tank_id === openId);
  const open = forecasts.find(({ tank_id }) => tank_id === openId);
  const now = useNow();

  const move = (step: number) => set('tank', (rows[current + step] ?? rows[current])?.tank_id);
  useActions('Tanks', [
    { label: 'Next tank', keys: ['J'], movement: true, run: () => move(1) },
    { label: 'Previous tank', keys: ['K'], movement: true, run: () => move(-1) },
    { label: 'Close the chart', keys: ['Escape'], movement: true, run: () => set('tank') },
  ]);

  return (
    <>
      <div className="toolbar">
        <fieldset className="tabs" aria-label="Urgency">
          {[undefined, ...urgencies].map((one) => (
            <button
              key={one ?? 'all'}
              type="button"
              aria-pressed={one === urgency}
              onClick={() => set('urgency', one)}
            >
              {one ? urgencyLabels[one] : 'All'}{' '}
              <span className="number muted">{figure(having(one).length)}</span>
            </button>
          ))}
        </fieldset>
        <TankSearch q={q} onChange={(typed) => set('q', typed)} />
      </div>
      {rows.length === 0 ? (
        <EmptyState icon={SearchX} title="No tank matches" />
      ) : (
        <LongTable
          label="Tanks"
          rows={rows}
          columns={levelColumns(now, (id) => set('tank', id))}
          keyOf={({ tank_id }) => tank_id}
          rowHeight={44}
          rowProps={(_, index) => ({ 'aria-current': index === current || undefined })}
          current={current}
        />
      )}
      {open && <TankPanel forecast={open} onClose={() => set('tank')} />}
    </>
  );
}
