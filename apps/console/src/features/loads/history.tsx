import { useQuery } from '@tanstack/react-query';
import { fieldLabel } from '@ullage/contract/findings';
import type { HistoryEntry, Load, Via } from '@ullage/contract/loads';
import { statusWords } from '@ullage/dispatch/words';
import { allPages } from '../../api/all-pages.ts';
import { api } from '../../api/api.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { momentWords } from './load-words.ts';

const interfaces: Record<Via, string> = { console: '', api: ' · API', cli: ' · command line', mcp: ' · MCP' };

function whatWasDone({ action, status, diff }: HistoryEntry): string {
  if (action === 'create') return 'created it';
  if (action === 'transition') return `set it to ${statusWords(status)}`;
  if (action === 'record') return 'entered paperwork';
  return `changed the ${[...new Set(diff.map(({ field }) => fieldLabel(field)))].join(', ') || 'load'}`;
}

export function History({ load: { id } }: { load: Load }) {
  const history = useQuery({
    queryKey: ['loads', 'history', id],
    queryFn: () => allPages((page) => api.listLoadHistory({ id, ...page })),
  });
  return (
    <div className="stack">
      <h2 className="section-title">History</h2>
      <Loaded query={history}>
        {(entries) => (
          <ol className="history" aria-label="History">
            {entries.toReversed().map((entry) => (
              <li key={entry.version}>
                <p>
                  <strong>{entry.actor.name}</strong> {whatWasDone(entry)}
                </p>
                <p>
                  {momentWords(entry.at)}
                  {interfaces[entry.via]}
                </p>
                {entry.reason && <p>Reason: {entry.reason}</p>}
                {entry.acknowledged_warnings.map(({ field, rule, message }) => (
                  <p key={field + rule + message}>Accepted: {message}</p>
                ))}
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </div>
  );
}
