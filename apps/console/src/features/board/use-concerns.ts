import { useQuery } from '@tanstack/react-query';
import type { Load } from '@ullage/contract/loads';
import { type Concern, concernsOf } from '@ullage/dispatch/board/concerns';
import { isOpen } from '@ullage/dispatch/life-cycle';
import { MINUTE } from '@ullage/dispatch/time';
import { useMemo } from 'react';
import { api } from '../../api/api.ts';
import { useNow } from '../../ui/use-now.ts';
import { useSession } from '../account/session.ts';

/** By the load's id. A load with nothing the matter has no entry. */
export type Concerns = Map<string, Concern[]>;

/** The server judges the whole day again, so a large day waits longer after a change than a small one. */
const restFor = (loads: Load[]) => 200 + 2 * loads.length;

/** What needs attention on these loads: by the clock and, for those of one day, by the rules as things stand. */
export function useConcerns(
  loads: Load[],
  day: string | undefined,
): { concerns: Concerns; unjudged: boolean } {
  const now = useNow();
  const { thresholds } = useSession().organization;
  const { data, isError } = useQuery({
    queryKey: ['risks', day, 'loads', 'readings', 'records'],
    queryFn: ({ signal }) => api.listRisks({ day: day as string }, { signal }),
    enabled: day !== undefined && loads.some(({ status }) => isOpen(status)),
    meta: { costly: true },
    refetchInterval: ({ state }) => (state.isInvalidated && !state.error ? restFor(loads) : MINUTE),
  });
  const concerns = useMemo(() => {
    const risks = new Map(data?.items.map(({ id, risks }) => [id, risks]));
    const all = loads.map(
      (load) => [load.id, concernsOf(load, risks.get(load.id) ?? [], thresholds, now)] as const,
    );
    return new Map(all.filter(([, found]) => found.length > 0));
  }, [loads, data, thresholds, now]);
  return { concerns, unjudged: isError };
}
