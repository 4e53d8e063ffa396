import { useMutation, useQuery } from '@tanstack/react-query';
import type { BulkResult } from '@ullage/contract/gate';
import { cellOf, type ImportResult, type SheetItem } from '@ullage/contract/imports';
import type { LoadDraft } from '@ullage/contract/loads';
import { newKey } from '@ullage/contract/new-key';
import { useEffect } from 'react';
import { api } from '../../api/api.ts';
import { queryClient } from '../../api/query-client.ts';
import { failureOf } from '../../api/recovery.ts';
import { type Gate, useGate } from '../../gate/use-gate.ts';
import type { GatedWrite } from '../../gate/writes.ts';
import { refreshLoads } from '../loads/queries.ts';
import { recordsKey } from '../records/use-records.ts';
import { type RowView, warningId } from './outcomes.ts';
import { standalone } from './table-edits.ts';
import type { ChangeJob, Job } from './use-job.ts';

const POLL_MS = 500;

/** The warnings accepted on the page pass. Any that has appeared since is asked about by the gate. */
function sheetWrite(items: SheetItem[], { table, accepted }: Job, key: string): GatedWrite<BulkResult> {
  const payload = { loads: items.map(({ load }) => load as LoadDraft), skip_existing: true };
  let passed: number[] = [];
  return {
    key,
    verb: 'Import',
    labels: items.map(({ rows }) => `Row ${rows[0]}`),
    async check() {
      const verdict = await api.validateLoads({ ...payload, idempotency_key: key });
      const results = verdict.results.map(({ index, errors, warnings }) => ({
        errors,
        warnings: warnings.filter((warning) => {
          const { row } = cellOf(items[index] as SheetItem, table.columns, warning);
          return !accepted.has(warningId({ ...warning, row }));
        }),
      }));
      passed = results.flatMap(({ warnings }, index) => (warnings.length === 0 ? index : []));
      return { results, confirm_token: verdict.confirm_token };
    },
    commit: ({ acknowledge_warnings, ...confirmed }) =>
      api.createLoads({
        ...payload,
        ...confirmed,
        acknowledge_warnings: [...passed, ...acknowledge_warnings],
      }),
  };
}

/** Notes what is in. What is not gets its reasons from the check that follows. */
function answered(job: Job, rows: number[][], result: Partial<ImportResult>): Job {
  const saved = new Map(job.saved);
  for (const outcome of ['created', 'updated', 'existing'] as const) {
    for (const { index, id, number } of result[outcome] ?? []) {
      for (const row of rows[index] ?? []) saved.set(row, { outcome, id, number });
    }
  }
  void refreshLoads();
  if (job.kind !== 'loads') void queryClient.invalidateQueries({ queryKey: recordsKey });
  return { ...job, saved, unanswered: undefined };
}

/** Writes the items that are ready. After a reload, it finds out what became of a write that was under way. */
export function useSend(
  job: Job,
  change: ChangeJob,
  views: Map<number, RowView>,
): Pick<Gate, 'phase' | 'failure'> & { send: (items: SheetItem[]) => void } {
  const { kind, table, unanswered } = job;
  const gate = useGate();
  const records = useMutation({
    mutationFn: (input: Parameters<typeof api.importRecords>[0]) => api.importRecords(input),
  });
  const isTracing = Boolean(unanswered && !gate.phase);
  const { data: traced, error: untraced } = useQuery({
    queryKey: ['import operation', unanswered?.key],
    queryFn: () => api.getOperation({ key: unanswered?.key ?? '' }),
    enabled: isTracing,
    refetchInterval: POLL_MS,
  });

  useEffect(() => {
    if (!traced || (traced.state === 'pending' && !traced.stalled)) return;
    change((job) =>
      traced.state === 'written' && job.unanswered
        ? answered(job, job.unanswered.rows, traced.answer as BulkResult)
        : { ...job, table: { ...job.table }, unanswered: undefined },
    );
  }, [traced, change]);

  async function send(items: SheetItem[]) {
    const rows = items.map((item) => item.rows);
    if (kind !== 'loads') {
      const input = { kind, table: { ...table, rows: standalone(table, rows.flat(), views) } };
      return records.mutate(input, { onSuccess: (result) => change((job) => answered(job, rows, result)) });
    }
    const key = newKey();
    const writing = gate.run(sheetWrite(items, job, key));
    change((job) => ({ ...job, unanswered: { key, rows } }));
    const { result } = (await writing) ?? {};
    change((job) => (result ? answered(job, rows, result) : { ...job, unanswered: undefined }));
  }

  const progress = traced?.state === 'pending' ? traced.progress : undefined;
  const error = records.error ?? untraced;
  return {
    send,
    phase: isTracing ? { name: 'settling', progress } : records.isPending ? { name: 'writing' } : gate.phase,
    failure: error ? failureOf(error) : gate.failure,
  };
}
