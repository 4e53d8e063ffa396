import { randomBytes } from 'node:crypto';
import { serviceFailure, type UllageError } from '@ullage/contract/errors';
import type { Reply } from '@ullage/workflow/retry';
import { Webhook } from 'standardwebhooks';
import { post, reachWords, Unanswered } from './outbound.ts';

export interface Endpoint {
  url: string;
  secret: string;
}

export const newSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

export interface Attempt {
  failure?: UllageError;
  /** It surely was not taken, and waiting may help. */
  again?: boolean;
  retryAfter?: string;
}

export const uncertain = (location: string, cause?: unknown): Attempt => ({
  failure: serviceFailure('uncertain_effect', { retryable: false, location, cause }),
});
const turnedAway = (location: string, cause?: unknown): Attempt => ({
  failure: serviceFailure('invalid_configuration', { retryable: true, location, cause }),
});
const notNow = (location: string, cause?: unknown): Attempt => ({
  failure: serviceFailure('dependency_failure', { retryable: true, location, cause }),
  again: true,
});

function judge({ status, retryAfter }: Reply): Attempt {
  const location = `endpoint (HTTP ${status})`;
  if (status < 300) return {};
  if ([408, 429, 503, 529].includes(status)) return { ...notNow(location), retryAfter };
  // A server that broke, or a gateway that gave up on it, may have acted on the message first.
  return status >= 500 ? uncertain(location) : turnedAway(location);
}

/** Sends one message, signed as Standard Webhooks specifies, and says what is known of its fate. */
export async function sendWebhook(
  { url, secret }: Endpoint,
  { id, body }: { id: string; body: string },
  { seconds, allowPrivate }: { seconds: number; allowPrivate: boolean },
): Promise<Attempt> {
  const now = new Date();
  const headers = {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(id, now, body),
  };
  try {
    const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
    const answer = await post({ url, headers, body, signal, allowPrivate });
    answer.discard();
    return judge(answer);
  } catch (error) {
    const reach = error instanceof Unanswered ? error.reach : 'unsent';
    return { barred: turnedAway, unsent: notNow, sent: uncertain }[reach](
      `endpoint (${reachWords[reach]})`,
      error,
    );
  }
}
