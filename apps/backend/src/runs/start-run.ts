import type { ReceivedMessage, RunResult } from '@ullage/contract/runs';
import type { Place } from '@ullage/workflow/admission';
import { execute } from '@ullage/workflow/execute';
import type { Call } from '../call.ts';
import { readConnections } from '../handoffs/connections.ts';
import { findReview } from '../reviews/review-store.ts';
import { close, type ItemRef, openItem } from '../reviews/verdicts.ts';
import { settingsOf } from '../settings.ts';
import { newId } from '../store/ids.ts';
import type { Write } from '../write.ts';
import { admit, holding, leaseEnd } from './live-runs.ts';
import { messageKey } from './message.ts';
import type { Tokens } from './model.ts';
import { intakeSteps } from './order-intake.ts';
import { begunResult, endedResult } from './result.ts';
import { endOfRun, endRun, runsOf } from './run-store.ts';

interface RunRequest extends Pick<RunResult, 'metadata'> {
  message?: ReceivedMessage;
  /** What identifies it when there is no message. */
  key?: string;
  retrying?: ItemRef;
}

/**
 * The run that already stands for this message, if there is one. A failure stands only once a supervisor has
 * made the load by hand; otherwise the new run takes over, and the failure leaves the queue.
 */
async function earlierRun(
  write: Write,
  { caller }: Call,
  { key, run_id, retrying }: { key: string; run_id: string; retrying?: ItemRef },
): Promise<string | undefined> {
  const { trx, organizationId } = write;
  const earlier = await runsOf(trx, organizationId)
    .select(['id', 'status'])
    .where('message_key', '=', key)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const item = retrying
    ? await openItem(write, retrying, 'retry')
    : earlier && (await findReview(trx, organizationId, earlier.id));
  const hasFailed = earlier?.status === 'failed' || earlier?.status === 'cancelled';
  const standing = hasFailed && item?.state !== 'resolved' ? undefined : earlier?.id;
  if (item?.state === 'open' && item.queue === 'failed') {
    await close(write, caller, item, 'retried', { run_id: standing ?? run_id });
  }
  return standing;
}

/** Reads a message to the end. It is stored before the first step, so that a crash cannot lose it. */
export async function runIntake(
  call: Call,
  { message, metadata, retrying, ...request }: RunRequest,
): Promise<RunResult> {
  const { backend, db, catalog, request_id } = call;
  const { organizationId } = call.caller;
  const { limits, allowPrivate } = settingsOf(backend);
  const { reader } = await readConnections(db, organizationId);
  let tokens: Tokens | undefined;
  const onTokens = (spent: Tokens) => {
    tokens = spent;
  };
  const steps = intakeSteps({ catalog, reader, allowPrivate, onTokens });
  const id = newId();
  const key = message ? messageKey(message, catalog.organization.timezone) : (request.key ?? id);
  const begun = begunResult({ id, request_id, metadata, steps: Object.keys(steps), model: reader?.model });

  let place: Place | undefined;
  try {
    const earlier = await call.write(async (write) => {
      const standing = await earlierRun(write, call, { key, run_id: id, retrying });
      if (standing) return standing;
      place = reader && admit(backend, organizationId);
      await write.trx
        .insertInto('runs')
        .values({
          id,
          organization_id: organizationId,
          message_key: key,
          status: 'running',
          lease_until: leaseEnd(backend),
          cancelling: 0,
          message: message && JSON.stringify(message),
          result: JSON.stringify(begun),
        })
        .execute();
      if (reader) write.publish('orders');
    });
    if (earlier) {
      const result = await endOfRun(db, organizationId, earlier);
      return { ...result, execution: { ...result.execution, repeated: true } };
    }
    return await holding(backend, id, async (signal) => {
      const execution = await execute({ steps, input: { message }, limits, signal, turn: place?.turn });
      const err = execution.failure?.cause;
      if (err) backend.log.warn({ err, request_id, run_id: id }, 'run failed');
      return call.write((write) => endRun(write, endedResult(begun, execution, tokens), execution.values));
    });
  } finally {
    place?.leave();
  }
}
