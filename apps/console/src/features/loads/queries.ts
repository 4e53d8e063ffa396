import { queryOptions } from '@tanstack/react-query';
import type { Load } from '@ullage/contract/loads';
import { allPages } from '../../api/all-pages.ts';
import { api } from '../../api/api.ts';
import { queryClient } from '../../api/query-client.ts';

export const dayQuery = (day: string) =>
  queryOptions({
    queryKey: ['loads', 'day', day],
    queryFn: ({ signal }) => allPages((page) => api.listLoads({ ...page, day }, { signal })),
  });

export const loadQuery = (id: string) =>
  queryOptions({ queryKey: ['loads', 'one', id], queryFn: () => api.getLoad({ id }) });

/** A site's tanks, with their levels and planned drops. */
export const siteQuery = (site: string) =>
  queryOptions({ queryKey: ['loads', 'site', site], queryFn: () => api.getBuildContext({ site }) });

/** Everything that depends on loads has a key that begins with this. */
export const refreshLoads = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ['loads'] });

/** Shows a load as a write has just answered it. */
export function rememberLoad(load: Load): void {
  void refreshLoads();
  queryClient.setQueryData(loadQuery(load.id).queryKey, load);
}
