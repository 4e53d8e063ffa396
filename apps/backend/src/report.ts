import { channel } from 'node:diagnostics_channel';
import type { UllageError } from '@ullage/contract/errors';
import { ANSWERED_CHANNEL, type Answered, type BackendCall } from '@ullage/contract/internal';
import { type OperationName, operations } from '@ullage/contract/operations';
import type { Logger } from 'pino';
import type { OpenCall } from './call.ts';

const answered = channel(ANSWERED_CHANNEL);
const GUARDED = [401, 403, 429, 503];

/** Logs one answered call: who, what and how it ended, and nothing of its input. */
export function report(
  log: Logger,
  operation: OperationName,
  { request_id, via }: BackendCall,
  { status, to }: OpenCall['reply'],
  ms: number,
  error?: UllageError,
): void {
  answered.publish({ server: 'backend', operation, status, ms } satisfies Answered);
  const routine = ['read', 'check'].includes(operations[operation].effect) && !GUARDED.includes(status);
  const level = error?.cause ? 'error' : routine ? 'debug' : 'info';
  const who = { organization: to?.organizationId, actor: to?.actor.id, via };
  log[level](
    { request_id, ...who, status, kind: error?.body.kind, ms: Math.round(ms), err: error?.cause },
    operation,
  );
}
