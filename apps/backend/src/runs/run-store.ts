import { setTimeout as sleep } from 'node:timers/promises';
import { notFound } from '@ullage/contract/errors';
import type { RunResult } from '@ullage/contract/runs';
import { keyedDrafts, saveOrder } from '../orders/order-store.ts';
import { addReview, reviewOfResult } from '../reviews/new-review.ts';
import { readResult } from '../reviews/read-result.ts';
import type { Db } from '../store/tables.ts';
import type { Write } from '../write.ts';
import type { IntakeValues } from './order-intake.ts';

const POLL_MS = 100;

export const runsOf = (db: Db, organizationId: string) =>
  db.selectFrom('runs').where('organization_id', '=', organizationId);

export async function readRun(db: Db, organizationId: string, id: string): Promise<RunResult> {
  const row = await runsOf(db, organizationId).select('result').where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('run', 'id');
  return JSON.parse(row.result);
}

/** Waits for a run, which may be another backend's. Its deadline or its lease ends it. */
export async function endOfRun(db: Db, organizationId: string, id: string): Promise<RunResult> {
  for (;;) {
    const result = await readRun(db, organizationId, id);
    if (result.execution.status !== 'running') return result;
    await sleep(POLL_MS);
  }
}

/** Stores how a run ended, with the order or the review item that follows. Only its first ending counts. */
export async function endRun(
  write: Write,
  result: RunResult,
  { reading, modelAnswer }: Partial<IntakeValues> = {},
): Promise<RunResult> {
  const { id, status, started_at } = result.execution;
  const ended = await write.trx
    .updateTable('runs')
    .set({ status, result: JSON.stringify(result), lease_until: null, closed_at: write.now })
    .where('id', '=', id)
    .where('status', '=', 'running')
    .returning('message')
    .executeTakeFirst();
  if (!ended) return readRun(write.trx, write.organizationId, id);

  const message = ended.message ? JSON.parse(ended.message) : undefined;
  const facts = { ...readResult(result), ...reading };
  if (status === 'completed') {
    const { decisions, loads } = facts;
    const drafts = keyedDrafts(id, loads);
    await saveOrder(write, { id, state: 'waiting', created_at: started_at, message, decisions, drafts });
  } else {
    await addReview(write, reviewOfResult({ id, kind: 'run', result, message, facts }), modelAnswer);
  }
  return result;
}
