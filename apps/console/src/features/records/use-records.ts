import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Page } from '@ullage/contract/fields';
import type { RecordKind, Records } from '@ullage/contract/records';
import { allPages } from '../../api/all-pages.ts';
import { api } from '../../api/api.ts';

const lists: { [Kind in RecordKind]: (page: { limit: number }) => Promise<Page<Records[Kind]>> } = {
  products: api.listProducts,
  terminals: api.listTerminals,
  sites: api.listSites,
  tanks: api.listTanks,
  drivers: api.listDrivers,
  tractors: api.listTractors,
  trailers: api.listTrailers,
};

export const recordsKey = ['records'] as const;

/** Every record of a kind that is in use, by id. */
export function useRecords<Kind extends RecordKind>(kind: Kind): UseQueryResult<Map<string, Records[Kind]>> {
  return useQuery({
    queryKey: [...recordsKey, kind],
    async queryFn() {
      const records: Records[Kind][] = await allPages(lists[kind]);
      return new Map(records.map((record) => [record.id, record]));
    },
  });
}
