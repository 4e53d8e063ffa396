import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { SheetReading, Table } from '@ullage/contract/imports';
import { newKey } from '@ullage/contract/new-key';
import { api } from '../../api/api.ts';
import type { Job } from './use-job.ts';

const TYPING_PAUSE_MS = 250;

/** The reading that came with a file's table, so that the first check need not read it again. */
export const firstReadings = new WeakMap<Table, SheetReading>();

const keys = new WeakMap<object, string>();

function keyOf(value: object | undefined): string | undefined {
  if (value && !keys.has(value)) keys.set(value, newKey());
  return value && keys.get(value);
}

async function check({ kind, table }: Job, signal: AbortSignal): Promise<SheetReading> {
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  signal.throwIfAborted();
  return api.readImport({ kind, table }, { signal });
}

/** Reads the table and runs the rules, again after each change. Nothing is written. */
export const useCheck = (job: Job): UseQueryResult<SheetReading> =>
  useQuery({
    queryKey: ['import check', keyOf(job.table), keyOf(job.saved)],
    queryFn: ({ signal }) => check(job, signal),
    initialData: job.saved ? undefined : firstReadings.get(job.table),
    staleTime: 'static',
    enabled: !job.unanswered,
    placeholderData: keepPreviousData,
    structuralSharing: false,
    gcTime: 0,
  });
