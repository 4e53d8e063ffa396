import { queryOptions } from '@tanstack/react-query';
import type { Load } from '@ullage/contract/loads';
import { allPages } from '../../api/all-pages.ts';
import { api } from '../../api/api.ts';
import { queryClient } from '../../api/query-client.ts';
import { refreshTopics } from '../../api/topics.ts';
import { newer, patchDay } from './patch-day.ts';

/** Changes are written straight into these queries, so they need not be read again. */
const patched = { meta: { patched: true }, staleTime: Infinity };

const watchers = new Set<(loads: Load[]) => void>();

/** Tells of each load that changes, whoever changed it, until the returned function is called. */
export function watchLoads(watcher: (loads: Load[]) => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** A read's answer may be older than changes that arrived while it was on its way, so they come with it. */
async function withChangesMeanwhile<Answer>(reading: Promise<Answer>): Promise<[Answer, Load[]]> {
  const changed: Load[] = [];
  return [await reading.finally(watchLoads((loads) => changed.push(...loads))), changed];
}

export const dayQuery = (day: string) =>
  queryOptions({
    ...patched,
    queryKey: ['loads', 'day', day],
    structuralSharing: false,
    async queryFn({ signal }) {
      const reading = allPages((page) => api.listLoads({ ...page, day }, { signal }));
      const [loads, changed] = await withChangesMeanwhile(reading);
      return patchDay(loads, day, changed);
    },
  });

export const loadQuery = (id: string) =>
  queryOptions({
    meta: patched.meta,
    queryKey: ['loads', 'one', id],
    async queryFn() {
      const [load, changed] = await withChangesMeanwhile(api.getLoad({ id }));
      return changed.filter((other) => other.id === id).reduce(newer, load);
    },
  });

/** A site's tanks, with their levels and planned drops. */
export const siteQuery = (site: string) =>
  queryOptions({
    queryKey: ['loads', 'site', site, 'readings', 'records'],
    queryFn: () => api.getBuildContext({ site }),
  });

/** Reads again everything that depends on loads, whole days too. */
export const refreshLoads = (): Promise<void> =>
  queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey.includes('loads') });

/** Shows these loads as they now are, wherever they are shown. */
export function rememberLoads(loads: Load[]): void {
  for (const watcher of watchers) watcher(loads);
  for (const [key, day] of queryClient.getQueriesData<Load[]>({ queryKey: ['loads', 'day'] })) {
    if (day) queryClient.setQueryData(key, patchDay(day, String(key[2]), loads));
  }
  for (const load of loads)
    queryClient.setQueryData(loadQuery(load.id).queryKey, (known) => known && newer(known, load));
  refreshTopics(['loads']);
}

/** Shows a load as a write has just answered it. */
export function rememberLoad(load: Load): void {
  queryClient.setQueryData(loadQuery(load.id).queryKey, (known) => newer(known, load));
  rememberLoads([load]);
}
