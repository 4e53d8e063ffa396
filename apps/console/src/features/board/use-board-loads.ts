import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Load } from '@ullage/contract/loads';
import { useEffect, useMemo } from 'react';
import { api } from '../../api/api.ts';
import { dayQuery } from '../loads/queries.ts';
import { matching, prepareSearch } from './matching.ts';
import { type BoardFilters, useSelection } from './use-board-filters.ts';
import { type Concerns, useConcerns } from './use-concerns.ts';

const MOST_FOUND = 500;
const PREPARE_AFTER_MS = 500;
const NONE: Load[] = [];

export interface BoardLoads {
  query: UseQueryResult<Load[]>;
  /** Those that the search finds, and of them those that the other filters leave. */
  found: Load[];
  shown: Load[];
  concerns: Concerns;
  /** The server could not say which loads are at risk. */
  unjudged: boolean;
  /** A search of every day found more than it brought. */
  cutShort: boolean;
}

export function useBoardLoads({ day, status, attention, q, everyDay }: BoardFilters): BoardLoads {
  const ofDay = useQuery({ ...dayQuery(day), enabled: !everyDay });
  const ofAnyDay = useQuery({
    queryKey: ['loads', 'search', q],
    queryFn: async ({ signal }) =>
      (await api.listLoads({ q, order: 'desc', limit: MOST_FOUND }, { signal })).items,
    placeholderData: keepPreviousData,
    enabled: everyDay,
  });
  const query = everyDay ? ofAnyDay : ofDay;
  const all = query.data ?? NONE;
  const { concerns, unjudged } = useConcerns(all, everyDay ? undefined : day);
  const found = useMemo(() => (everyDay ? all : matching(all, q)), [everyDay, all, q]);
  useEffect(() => {
    const timer = setTimeout(prepareSearch, PREPARE_AFTER_MS, all);
    return () => clearTimeout(timer);
  }, [all]);

  // A selected load stays in view when someone else's change takes it out of the filter.
  const selected = useSelection();
  const shown = useMemo(() => {
    const passes = (load: Load) =>
      (!status || load.status === status) && (!attention || concerns.has(load.id));
    return status || attention ? found.filter((load) => passes(load) || selected.has(load.number)) : found;
  }, [found, status, attention, concerns, selected]);

  return { query, found, shown, concerns, unjudged, cutShort: everyDay && found.length === MOST_FOUND };
}
