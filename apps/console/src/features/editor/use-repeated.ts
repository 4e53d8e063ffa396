import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Load } from '@ullage/contract/loads';
import { api } from '../../api/api.ts';

/** The load to repeat: the one with that id or, for `last`, the site's latest. Null where there is none. */
export const useRepeated = (repeat: string | null, site: string | undefined): UseQueryResult<Load | null> =>
  useQuery({
    queryKey: ['repeated', repeat, site],
    queryFn: async () =>
      repeat === 'last'
        ? (await api.getLastLoad({ id: site ?? '' })).load
        : api.getLoad({ id: repeat ?? '' }),
    initialData: repeat ? undefined : null,
    staleTime: 'static',
    gcTime: 0,
  });
