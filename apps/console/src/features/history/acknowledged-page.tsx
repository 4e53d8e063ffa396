import { useInfiniteQuery } from '@tanstack/react-query';
import { date } from '@ullage/contract/fields';
import type { Acknowledgement } from '@ullage/contract/paperwork';
import { addDays } from '@ullage/dispatch/time';
import { TriangleAlert } from 'lucide-react';
import { Link, useSearchParams } from 'wouter';
import { api } from '../../api/api.ts';
import { ruleNames, ruleWords } from '../../gate/rule-names.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Field, TextField } from '../../ui/field.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { momentWords } from '../loads/load-words.ts';
import { viaWords } from './history-words.ts';
import './history.css';

/** The midnight that begins a day, or a later one, on the viewer's clock. A half-typed year is no filter. */
function midnight(typed: string | null, daysLater = 0): string | undefined {
  const day = date.safeParse(typed).data;
  return day?.startsWith('2') ? new Date(`${addDays(day, daysLater)}T00:00`).toISOString() : undefined;
}

function Row({ entry, only }: { entry: Acknowledgement; only?: string }) {
  const warnings = entry.acknowledged_warnings.filter(({ rule }) => !only || rule === only);
  return (
    <tr>
      <td>{momentWords(entry.at)}</td>
      <td>
        <Link href={`/loads/${entry.load_id}`}>{entry.load_number}</Link>
      </td>
      <td>
        {entry.actor.name} <span className="muted">{viaWords[entry.via]}</span>
      </td>
      <td>
        {warnings.map(({ field, rule, message }) => (
          <p key={field + rule + message}>
            <strong>{ruleWords(rule)}.</strong> {message}
          </p>
        ))}
      </td>
    </tr>
  );
}

/** Who accepted which warnings, across loads. The filters live in the address. */
export function AcknowledgedPage() {
  const [query, setQuery] = useSearchParams();
  const rule = query.get('rule') || undefined;
  const filters = { rule, from: midnight(query.get('from')), to: midnight(query.get('to'), 1) };
  const list = useInfiniteQuery({
    queryKey: ['loads', 'acknowledged', filters],
    queryFn: ({ pageParam }) => api.listAcknowledgedWarnings({ ...filters, cursor: pageParam, limit: 100 }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next_cursor }) => next_cursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });
  const set = (name: string, value: string) =>
    setQuery({ ...Object.fromEntries(query), [name]: value }, { replace: true });
  const dayFilter = (name: string, label: string) => (
    <TextField
      {...{ name, label }}
      type="date"
      max="2198-12-31"
      value={query.get(name) ?? ''}
      onChange={(day) => set(name, day)}
    />
  );

  return (
    <Page flush title="Accepted warnings">
      <div className="acknowledged">
        <div className="toolbar">
          <Field name="rule" label="Rule">
            {(control) => (
              <select
                className="input"
                value={rule ?? ''}
                onChange={({ target }) => set('rule', target.value)}
                {...control}
              >
                <option value="">Every rule</option>
                {Object.entries(ruleNames).map(([id, name]) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            )}
          </Field>
          {dayFilter('from', 'From')}
          {dayFilter('to', 'To')}
        </div>
        <Loaded query={list}>
          {(entries) =>
            entries.length === 0 ? (
              <EmptyState icon={TriangleAlert} title="No accepted warnings">
                {Object.values(filters).some(Boolean)
                  ? 'Try another rule, or more days.'
                  : 'When someone saves a load past a warning, it is listed here with their name.'}
              </EmptyState>
            ) : (
              <table className="table" aria-label="Accepted warnings">
                <thead>
                  <tr>
                    {['When', 'Load', 'Who', 'Warning'].map((word) => (
                      <th key={word}>{word}</th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {entries.map((entry) => (
                    <Row key={`${entry.load_id} ${entry.version}`} entry={entry} only={rule} />
                  ))}
                </tbody>
              </table>
            )
          }
        </Loaded>
        {list.hasNextPage && (
          <Button variant="ghost" pending={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
            Show earlier ones
          </Button>
        )}
      </div>
    </Page>
  );
}
