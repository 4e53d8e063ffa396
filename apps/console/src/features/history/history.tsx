import { useQuery } from '@tanstack/react-query';
import type { Load } from '@ullage/contract/loads';
import { TriangleAlert } from 'lucide-react';
import { allPages } from '../../api/all-pages.ts';
import { api } from '../../api/api.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { momentWords } from '../loads/load-words.ts';
import { useEveryRecord } from '../records/use-records.ts';
import { tell, viaWords } from './history-words.ts';
import './history.css';

export function History({ load }: { load: Load }) {
  const products = useEveryRecord('products').data;
  const history = useQuery({
    queryKey: ['loads', 'history', load.id],
    queryFn: () => allPages((page) => api.listLoadHistory({ id: load.id, ...page })),
  });
  return (
    <div className="stack">
      <h2 className="section-title">History</h2>
      <Loaded query={history}>
        {(entries) => (
          <ol className="history" aria-label="History">
            {tell(load, entries, (id) => products?.get(id)?.name ?? 'Product').map((entry) => (
              <li key={entry.version}>
                <p>
                  <strong>{entry.actor.name}</strong> {entry.headline}
                </p>
                <p className="muted">
                  {momentWords(entry.at)}, {viaWords[entry.via]}
                </p>
                {entry.reason && <p>Reason: {entry.reason}</p>}
                {[...new Set(entry.details)].map((detail) => (
                  <p key={detail}>{detail}</p>
                ))}
                {entry.acknowledged_warnings.map(({ field, rule, message }) => (
                  <p key={field + rule + message} className="accepted">
                    <TriangleAlert /> Accepted: {message}
                  </p>
                ))}
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </div>
  );
}
