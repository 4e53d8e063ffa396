import type { BulkResult, OperationState } from '@ullage/contract/gate';
import { WRITE_DEADLINE_MS } from '@ullage/contract/internal';
import { type Handlers, JsonText } from '../call.ts';
import { doneIn } from './in-chunks.ts';
import { fence, type Keyed, keepKeys, readKey } from './keys.ts';

function stateOf({ state, answer, at }: Keyed, awaited: boolean): JsonText | OperationState {
  if (state === 'written') return new JsonText(`{"state":"written","answer":${answer}}`);
  const result: BulkResult = JSON.parse(answer);
  const stalled = !awaited && Date.now() - at > WRITE_DEADLINE_MS;
  return { state: 'pending', progress: { done: doneIn(result), total: result.total_count }, stalled };
}

export const operationHandlers = {
  async getOperation({ key }, call) {
    const { db, caller, write, in_flight = false } = call;
    const known = await readKey(db, caller.organizationId, key);
    if (known && known.state !== 'fenced') return stateOf(known, in_flight);
    if (in_flight) return { state: 'pending' };

    return write(async (open): Promise<JsonText | OperationState> => {
      const since = await readKey(open.trx, caller.organizationId, key);
      if (since && since.state !== 'fenced') return stateOf(since, false);
      keepKeys(open, [fence(key, call, since)]);
      return { state: 'not_written' };
    });
  },
} satisfies Handlers;
