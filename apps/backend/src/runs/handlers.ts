import { hash } from 'node:crypto';
import { refusal, type ServiceCode, serviceFailures } from '@ullage/contract/errors';
import { type Envelope, MAX_MESSAGE_BYTES, type OrderMessage, type RunResult } from '@ullage/contract/runs';
import type { Call, Handlers } from '../call.ts';
import { pageOfDocuments, readCursor } from '../paging.ts';
import { cancelHere } from './live-runs.ts';
import { refuseLarge } from './message.ts';
import { endOfRun, readRun, runsOf } from './run-store.ts';
import { runIntake } from './start-run.ts';

const MAX_METADATA_BYTES = 16 * 1024;

interface Sent extends Pick<Envelope, 'metadata'> {
  payload?: OrderMessage;
  field: string;
  key?: string;
}

async function start({ payload, metadata, field, key }: Sent, call: Call): Promise<RunResult> {
  refuseLarge(payload?.text ?? '', MAX_MESSAGE_BYTES, field, 'text of a message');
  refuseLarge(JSON.stringify(metadata ?? {}), MAX_METADATA_BYTES, 'metadata', 'metadata');
  const message = payload && { ...payload, received_at: payload.received_at ?? new Date().toISOString() };
  const result = await runIntake(call, { message, metadata: metadata ?? {}, key });
  const { error } = result.execution;
  if (error) call.reply.status = serviceFailures[error.code as ServiceCode].status;
  return result;
}

export const runHandlers = {
  startRun: (envelope, call) => start({ ...envelope, field: 'payload.text' }, call),

  async startRunFromEmail({ file, metadata }, call) {
    const { readEmail } = await import('@ullage/intake/orders/email');
    const payload = await readEmail(Buffer.from(file, 'base64'));
    return start({ payload, metadata, field: 'file', key: hash('sha256', file) }, call);
  },

  async listRuns({ limit, cursor, status }, { db, caller }) {
    const [before] = readCursor(cursor, 'text') ?? [];
    let query = runsOf(db, caller.organizationId).select(['id', 'result as document']);
    if (status) query = query.where('status', '=', status);
    if (before) query = query.where('id', '<', before);
    const rows = await query
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    return pageOfDocuments(rows, limit);
  },

  getRun: ({ id }, { db, caller }) => readRun(db, caller.organizationId, id),

  async cancelRun({ id }, { backend, db, caller }) {
    const { status } = (await readRun(db, caller.organizationId, id)).execution;
    if (status !== 'running') {
      throw refusal('CONFLICT_STATE', 'This run has already ended.', {
        extra: { status, allowed_transitions: [] },
      });
    }
    await db.updateTable('runs').set({ cancelling: 1 }).where('id', '=', id).execute();
    cancelHere(backend, id);
    return endOfRun(db, caller.organizationId, id);
  },
} satisfies Handlers;
