import { type BackendCall, WRITE_DEADLINE_MS } from '@ullage/contract/internal';
import { LRUCache } from 'lru-cache';

const REMEMBERED = 20_000;

/** Whether a write is past its deadline, or old enough for an earlier process to have answered it. */
export const isLate = ({ sent_at }: Pick<BackendCall, 'sent_at'>, now: number): boolean =>
  now - sent_at > Math.min(WRITE_DEADLINE_MS, performance.now());

/**
 * Gives a second delivery of one write the outcome of the first. A failure cannot always leave a fence
 * in the database, and a copy that the network brings later must not make "nothing was written" untrue.
 */
export function oncePerSending<Outcome extends { status: number }>() {
  const outcomes = new LRUCache<string, Promise<Outcome>>({
    max: REMEMBERED,
    ttl: 2 * WRITE_DEADLINE_MS,
    ttlAutopurge: true,
  });
  return async ({ sending, confirmation }: BackendCall, run: () => Promise<Outcome>): Promise<Outcome> => {
    if (!sending) return run();
    const awaited = outcomes.get(sending) ?? run();
    outcomes.set(sending, awaited);
    const outcome = await awaited;
    // Its idempotency key answers for it from here on.
    if (confirmation && outcome.status < 400) outcomes.delete(sending);
    return outcome;
  };
}
