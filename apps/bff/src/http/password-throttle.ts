import { overloaded } from '@ullage/contract/errors';
import pLimit from 'p-limit';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Reply } from '../backend-link.ts';

/** Failures allowed in a quarter of an hour. The first is the lowest, so a stranger cannot easily lock anyone out. */
export const FAILURES = { accountAtAddress: 10, account: 100, address: 100 };
const WAITING = 200;

export type Throttle = (account: string, address: string, attempt: () => Promise<Reply>) => Promise<Reply>;

/** Attempts go two at a time, so that a burst can neither outrun its count nor take the machine with hashing. */
export function passwordThrottle(): Throttle {
  const line = pLimit(2);
  const failures = new RateLimiterMemory({ points: 1, duration: 15 * 60 });

  return (account, address, attempt) => {
    if (line.pendingCount >= WAITING) throw overloaded('sign_in');
    const allowed = Object.entries({
      [`both ${address} ${account}`]: FAILURES.accountAtAddress,
      [`account ${account}`]: FAILURES.account,
      [`address ${address}`]: FAILURES.address,
    });
    return line(async () => {
      for (const [key, most] of allowed) {
        const { consumedPoints = 0, msBeforeNext = 0 } = (await failures.get(key)) ?? {};
        if (consumedPoints >= most) throw overloaded('sign_in', Math.ceil(msBeforeNext / 1000));
      }
      const reply = await attempt();
      if (reply.status === 401 || reply.status === 422)
        for (const [key] of allowed) await failures.penalty(key);
      return reply;
    });
  };
}
