import { UllageError } from '@ullage/contract/errors';
import type { BulkResult } from '@ullage/contract/gate';
import { REPLAYED_HEADER } from '@ullage/contract/internal';
import { type Call, JsonText } from '../call.ts';
import { inSlices } from '../store/store.ts';
import type { Write } from '../write.ts';
import { confirmationOf, earlierWrite, fence, keepKeys, readKey, refuseLate } from './keys.ts';

/** Others' writes wait for one chunk at most. */
const CHUNK = 250;
/** The database stores one part of a chunk while the next is judged. */
const PART = 50;

export type Outcome = UllageError | { list: 'created' | 'existing' | 'changed'; id: string; number: string };

export const doneIn = ({ success_count, errors }: BulkResult): number => success_count + errors.length;

function note(result: BulkResult, outcome: Outcome): void {
  const index = doneIn(result);
  if (outcome instanceof UllageError) result.errors.push({ index, ...outcome.body });
  else {
    const { list, ...load } = outcome;
    result[list] ??= [];
    result[list].push({ index, ...load });
    result.success_count++;
  }
}

/**
 * Writes a bulk request a chunk at a time. Each commit holds the result so far under the request's key,
 * so a retry resumes, and two that race share the work.
 */
export async function writeInChunks<Item>(
  call: Call,
  items: Item[],
  writePart: (write: Write, part: Item[], offset: number) => Promise<Outcome[]>,
): Promise<JsonText> {
  const { key, fingerprint } = confirmationOf(call);
  let wrote = false;

  async function step(write: Write): Promise<{ answer: string; result?: BulkResult }> {
    const known = await readKey(write.trx, write.organizationId, key);
    const earlier = earlierWrite(call, known);
    const result: BulkResult = earlier
      ? JSON.parse(earlier.answer)
      : { success_count: 0, total_count: items.length, created: [], errors: [] };
    if (earlier?.state === 'written') return { answer: earlier.answer, result };

    const offset = doneIn(result);
    for (const part of inSlices(items.slice(offset, offset + CHUNK), PART)) {
      for (const outcome of await writePart(write, part, doneIn(result))) note(result, outcome);
      await write.flush();
    }
    wrote = true;
    const answer = JSON.stringify(result);
    const finished = doneIn(result) === items.length;
    // A request that wrote nothing has not used up its key.
    const unused = finished && result.created.length === 0 && !result.changed;
    if (!earlier && !unused) refuseLate(call, known, write.now);
    const state = finished ? 'written' : 'pending';
    const fenced = fence(key, call, earlier ? undefined : known);
    keepKeys(write, [unused ? fenced : { key, state, fingerprint, answer, at: write.now }]);
    return { answer, result: finished ? result : undefined };
  }

  for (;;) {
    const { answer, result } = await call.write(step);
    if (result) {
      if (result.errors.length > 0) call.reply.status = 207;
      if (!wrote) call.reply.headers[REPLAYED_HEADER] = 'true';
      return new JsonText(answer);
    }
  }
}
