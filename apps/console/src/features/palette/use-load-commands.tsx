import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Load } from '@ullage/contract/loads';
import { dayWords, fold } from '@ullage/dispatch/words';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/api.ts';
import { failureOf } from '../../api/recovery.ts';
import type { Command } from '../../ui/command-list.tsx';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { matching } from '../board/matching.ts';
import { dayOf, sitesOf } from '../loads/load-words.ts';
import { StatusBadge } from '../loads/status-badge.tsx';

const MOST_SHOWN = 8;

/** "1042", "l1042" and "L-1042" all name that load. */
const asNumber = (query: string) => query.replace(/^(?:l-?)?(\d+)$/i, 'L-$1');

async function findLoads(q: string, signal: AbortSignal): Promise<Load[]> {
  const latest = api.listLoads({ q, order: 'desc', limit: MOST_SHOWN }, { signal });
  // Of all the numbers that begin alike, the shortest is the oldest.
  const numbered = /^L-\d+$/.test(asNumber(q))
    ? [api.listLoads({ q: asNumber(q), limit: MOST_SHOWN }, { signal })]
    : [];
  const found = (await Promise.all([latest, ...numbered])).flatMap(({ items }) => items);
  return [...new Map(found.map((load) => [load.id, load])).values()];
}

function closeness({ number, reference, bol }: Load, query: string): number {
  if (number === asNumber(query)) return 2;
  return Number([reference, bol?.number ?? ''].map(fold).includes(fold(query)));
}

/** The loads of any day that a query finds: the very one that it names, then the latest. */
export function useLoadCommands(query: string): {
  commands: (Command & { named: boolean })[];
  busy: boolean;
  notice: ReactNode;
} {
  const found = useQuery({
    queryKey: ['loads', 'palette', query],
    queryFn: ({ signal }) => findLoads(query, signal),
    placeholderData: keepPreviousData,
    enabled: query !== '',
  });
  const known = query ? (found.data ?? []) : [];
  const commands = (found.isPlaceholderData ? matching(known, query) : known)
    .toSorted((a, b) => closeness(b, query) - closeness(a, query))
    .slice(0, MOST_SHOWN)
    .map((load) => ({
      id: load.id,
      group: 'Loads',
      provisional: true,
      named: closeness(load, query) > 0,
      run: () => navigate(`/loads/${load.id}`),
      content: (
        <>
          <strong className="number">{load.number}</strong>
          <span className="truncate">{sitesOf(load)}</span>
          <span className="muted truncate push">
            {[load.reference, load.bol && `BOL ${load.bol.number}`].filter(Boolean).join(' · ')}
          </span>
          <span className="muted number">{dayWords(dayOf(load))}</span>
          <StatusBadge status={load.status} />
        </>
      ),
    }));
  return {
    commands,
    busy: query !== '' && (found.isPending || found.isPlaceholderData),
    notice: found.error && <FailureNotice failure={failureOf(found.error)} onRetry={found.refetch} />,
  };
}
