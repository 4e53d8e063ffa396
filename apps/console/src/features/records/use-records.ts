import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Page } from '@ullage/contract/fields';
import type { RecordKind, Records } from '@ullage/contract/records';
import { allPages } from '../../api/all-pages.ts';
import { api } from '../../api/api.ts';

const lists: {
  [Kind in RecordKind]: (page: { limit: number; archived: boolean }) => Promise<Page<Records[Kind]>>;
} = {
  products: api.listProducts,
  terminals: api.listTerminals,
  sites: api.listSites,
  tanks: api.listTanks,
  drivers: api.listDrivers,
  tractors: api.listTractors,
  trailers: api.listTrailers,
};

export const recordsKey = ['records'] as const;

type ById<Kind extends RecordKind> = UseQueryResult<Map<string, Records[Kind]>>;

function useList<Kind extends RecordKind>(kind: Kind, archived: boolean): ById<Kind> {
  return useQuery({
    queryKey: [...recordsKey, kind, archived],
    async queryFn() {
      const records: Records[Kind][] = await allPages((page) => lists[kind]({ ...page, archived }));
      return new Map(records.map((record) => [record.id, record]));
    },
  });
}

/** Every record of a kind that is in use, by id. */
export const useRecords = <Kind extends RecordKind>(kind: Kind): ById<Kind> => useList(kind, false);

/** The same with the archived ones. */
export const useEveryRecord = <Kind extends RecordKind>(kind: Kind): ById<Kind> => useList(kind, true);
