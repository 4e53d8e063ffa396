import type { ErrorBody } from '@ullage/contract/errors';
import type { Finding, Warning } from '@ullage/contract/findings';
import type { LoadDraft } from '@ullage/contract/loads';
import { newKey } from '@ullage/contract/new-key';
import { useRef, useState } from 'react';
import { fieldErrorsOf } from '../../api/recovery.ts';
import { type Gate, useGate } from '../../gate/use-gate.ts';
import { bulkWrite } from '../../gate/writes.ts';
import { withValueAt } from '../loads/paths.ts';
import { refreshLoads } from '../loads/queries.ts';

export interface BulkItem {
  /** What the person calls it: "Row 12", "Copy of L-1042". */
  label: string;
  draft: LoadDraft;
}

export interface BulkRow extends BulkItem {
  index: number;
  created?: { id: string; number: string };
  /** Why it was not created. */
  findings: Finding[];
}

export interface BulkCreate {
  gate: Gate;
  /** Undefined until the first answer. */
  rows?: BulkRow[];
  send(items: BulkItem[], key?: string): Promise<void>;
  /** Sends only the rows that failed. */
  sendAgain(): Promise<void>;
  mend(index: number, field: string, value: unknown): void;
}

function findingsOf(failure: ErrorBody): Finding[] {
  const errors = fieldErrorsOf(failure);
  if (errors.length > 0) return errors;
  const warnings = failure.extra?.warnings as Warning[] | undefined;
  return warnings ?? [{ field: '', rule: failure.kind, message: failure.message }];
}

/** Creates many loads through the gate, and keeps each one's outcome for the `Results` table. */
export function useBulkCreate(): BulkCreate {
  const gate = useGate();
  const [rows, setRows] = useState<BulkRow[]>();
  // A write that broke off resumes under its key, so the key changes only with the loads or an answer.
  const unanswered = useRef<{ payload: string; key: string }>(undefined);

  async function write(all: BulkRow[], key = newKey()) {
    const sent = all.filter(({ created }) => !created);
    const drafts = sent.map(({ draft }) => draft);
    const payload = JSON.stringify(drafts);
    if (unanswered.current?.payload !== payload) unanswered.current = { payload, key };
    const labels = sent.map(({ label }) => label);
    const result = (await gate.run(bulkWrite(drafts, labels, unanswered.current.key)))?.result;
    if (!result) return;
    unanswered.current = undefined;

    const next = [...all];
    const record = (at: number, outcome: Pick<BulkRow, 'created' | 'findings'>) => {
      const row = sent[at] as BulkRow;
      next[row.index] = { ...row, ...outcome };
    };
    for (const created of result.created) record(created.index, { created, findings: [] });
    for (const failure of result.errors) record(failure.index, { findings: findingsOf(failure) });
    setRows(next);
    void refreshLoads();
  }

  return {
    gate,
    rows,
    send: (items, key) =>
      write(
        items.map((item, index) => ({ ...item, index, findings: [] })),
        key,
      ),
    sendAgain: () => write(rows ?? []),
    mend: (index, field, value) =>
      setRows((before) => withValueAt(before, `[${index}].draft.${field}`, value)),
  };
}
