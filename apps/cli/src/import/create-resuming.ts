import { setTimeout } from 'node:timers/promises';
import type { Client } from '@ullage/contract/client';
import { UllageError } from '@ullage/contract/errors';
import type { BulkResult } from '@ullage/contract/gate';
import type { Input } from '@ullage/contract/operations';
import { figure } from '@ullage/dispatch/words';

const POLL_MS = 500;
const RETRY_PAUSES_MS = [500, 2000, 5000];

export type Tell = (progress: string) => void;
type Request = Omit<Input<'createLoads'>, 'confirm_token'> & { idempotency_key: string };

function isWorthResuming(error: unknown): boolean {
  if (!(error instanceof UllageError)) return false;
  const { kind, code, retryable } = error.body;
  return retryable || code === 'uncertain_effect' || kind === 'TOKEN_EXPIRED';
}

async function createWatched(client: Client, request: Request, tell: Tell): Promise<BulkResult> {
  const { acknowledge_warnings: _, ...payload } = request;
  const { confirm_token } = await client.validateLoads(payload);
  let isAnswered = false;
  const watching = setInterval(async () => {
    const operation = await client.getOperation({ key: request.idempotency_key }).catch(() => undefined);
    const progress = operation?.state === 'pending' && operation.progress;
    if (progress && !isAnswered) tell(`Writing: ${figure(progress.done)} of ${figure(progress.total)} done`);
  }, POLL_MS);
  try {
    return await client.createLoads({ ...request, confirm_token });
  } finally {
    isAnswered = true;
    clearInterval(watching);
  }
}

/** Creates loads, telling the progress. After a lost reply it carries on under the same key, so none is made twice. */
export async function createResuming(client: Client, request: Request, tell: Tell): Promise<BulkResult> {
  let doubt: unknown;
  for (const pause of [0, ...RETRY_PAUSES_MS]) {
    try {
      if (doubt) tell('No answer came. Carrying on where the write stopped');
      await setTimeout(pause);
      return await createWatched(client, request, tell);
    } catch (error) {
      if (!isWorthResuming(error)) throw error;
      // The first failure is the one that says whether anything may have been written.
      doubt ??= error;
    }
  }
  throw doubt;
}
