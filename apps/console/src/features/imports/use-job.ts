import { useQuery } from '@tanstack/react-query';
import type { ImportKind, Table } from '@ullage/contract/imports';
import { del, get, set } from 'idb-keyval';
import { useCallback } from 'react';
import { queryClient } from '../../api/query-client.ts';
import { useSession } from '../account/session.ts';

export interface Saved {
  outcome: 'created' | 'updated' | 'existing';
  id: string;
  number: string;
}

/** One sheet on its way in. */
export interface Job {
  id: number;
  kind: ImportKind;
  name: string;
  /** Kept while the workbook has other sheets to choose. */
  workbook?: { file: string; sheets: string[]; sheet?: string };
  table: Table;
  passed_over: string[];
  /** The ids of the warnings that were accepted. */
  accepted: Set<string>;
  /** By row number: the rows that are in. Undefined until the first answer. */
  saved?: Map<number, Saved>;
  /** A write whose answer has not come: its key, and the rows of each of its items. */
  unanswered?: { key: string; rows: number[][] };
}

export type ChangeJob = (change: (job: Job) => Job | null) => void;

/** The person's import, kept in the browser's database: it outlives a reload, at any size. */
export function useJob(): { job?: Job | null; start: (job: Job) => void; change: ChangeJob } {
  const { actor, organization } = useSession();
  const name = `import ${organization.id} ${actor.id}`;
  const { data: job } = useQuery({
    queryKey: [name],
    // Where the browser keeps nothing, the import still works until the page is closed.
    queryFn: async () => (await get<Job>(name).catch(() => null)) ?? null,
    staleTime: 'static',
    gcTime: Infinity,
    structuralSharing: false,
    networkMode: 'always',
  });

  const start = useCallback(
    (next: Job | null) => {
      queryClient.setQueryData([name], next);
      (next ? set(name, next) : del(name)).catch(() => {});
    },
    [name],
  );
  const change = useCallback<ChangeJob>(
    (changed) => {
      const current = queryClient.getQueryData<Job | null>([name]);
      if (current) start(changed(current));
    },
    [name, start],
  );
  return { job, start, change };
}
