import { setTimeout as sleep } from 'node:timers/promises';
import { serviceFailure } from '@ullage/contract/errors';
import { unlessAborted, withDeadline } from './deadline.ts';
import type { Limits } from './limits.ts';
import { asksForPatience, delayAfter, type Reply } from './retry.ts';

const FIRST_DELAY_MS = 250;

export interface Requests {
  count: number;
  /** Calls a model within the step's budget, again while it asks for patience, and gives its last reply. */
  send<Answer extends Reply>(call: (signal: AbortSignal) => Promise<Answer>): Promise<Answer>;
}

/** The model requests of one step, in a run that must end by `endsAt`. */
export function requestsOf(location: string, limits: Limits, signal: AbortSignal, endsAt: number): Requests {
  const isSpent = () => requests.count >= limits.requestsPerStep;
  const requests: Requests = {
    count: 0,
    async send(call) {
      if (isSpent()) throw serviceFailure('budget_exhausted', { retryable: false, location });
      for (let attempt = 1; ; attempt++) {
        requests.count++;
        const reply = await withDeadline({ seconds: limits.callSeconds, location, signal }, (bounded) =>
          unlessAborted(bounded, () => call(bounded)),
        );
        if (!asksForPatience(reply)) return reply;
        // Every request was answered, so nothing is left running and a later run may fare better.
        if (isSpent()) throw serviceFailure('budget_exhausted', { retryable: true, location });
        const delay = delayAfter(attempt, FIRST_DELAY_MS, reply.retryAfter);
        if (Date.now() + delay >= endsAt) {
          throw serviceFailure('dependency_failure', { retryable: true, location });
        }
        await sleep(delay, undefined, { signal });
      }
    },
  };
  return requests;
}
