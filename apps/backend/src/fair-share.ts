import { overloaded } from '@ullage/contract/errors';
import type { Operation } from '@ullage/contract/operations/operation';
import { createAdmission, type Place } from '@ullage/workflow/admission';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Caller } from './call.ts';

export const LINES = { ordinary: { running: 64, waiting: 1000 }, bulk: { running: 2, waiting: 30 } };

export type FairShare = <Result>(
  caller: Caller,
  operation: Operation,
  work: () => Promise<Result>,
) => Promise<Result>;

/** Each organization waits in lines of its own, so its flood delays another's request by a few turns at most. */
export function fairShare(requestsAMinute: number): FairShare {
  const rates = new RateLimiterMemory({ points: requestsAMinute, duration: 60 });
  const lines = new Map<string, () => Place>();

  function placeIn(organizationId: string, kind: keyof typeof LINES): Place {
    const name = `${kind} ${organizationId}`;
    const line = lines.get(name) ?? createAdmission(LINES[kind]);
    lines.set(name, line);
    return line();
  }

  return async ({ actor, organizationId }, { bulk, run }, work) => {
    await rates.consume(actor.id).catch(({ msBeforeNext }) => {
      throw overloaded('rate_limit', Math.ceil(msBeforeNext / 1000));
    });
    if (run) return work();
    const { turn, leave } = placeIn(organizationId, bulk ? 'bulk' : 'ordinary');
    return turn.then(work).finally(leave);
  };
}
