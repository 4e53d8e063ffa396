import { hash, randomBytes } from 'node:crypto';
import { refusal } from '@ullage/contract/errors';
import type { Findings, Warning } from '@ullage/contract/findings';
import type { IssuedToken } from '@ullage/contract/gate';
import type { Difference } from '@ullage/contract/loads';
import { LRUCache } from 'lru-cache';

/** What a check said of one item. */
export type Judged = Findings & { version?: number; diff?: Difference[]; existing?: { number: string } };

export type AcknowledgeWarnings = boolean | number[] | null | undefined;

/** What a token stands for: one payload, and exactly what its caller was shown of it. */
export interface Grant {
  /** The check that issued it. */
  check: string;
  fingerprint: string;
  /** The idempotency key of a write that names none. */
  key: string;
  /** By item. */
  warnings: Warning[][];
  items: Judged[];
  declined?: { feedback: string | null };
  /** How it was first sent, and how many writes under that key may have been made. */
  use?: { key: string; acknowledgement: AcknowledgeWarnings; count: number };
}

const CALLERS = 10_000;
/** A caller holds 2,000 small tokens, or fewer large ones. Past that its oldest go. */
const TOKEN_BYTES = 8192;
const CALLER_BYTES = 2000 * TOKEN_BYTES;

const callerOf = (credential: string) => hash('sha256', credential, 'base64');

export class Tokens {
  readonly #byCaller: LRUCache<string, LRUCache<string, Grant>>;

  constructor(private readonly lifetime: number) {
    this.#byCaller = new LRUCache({ max: CALLERS, ttl: lifetime, ttlAutopurge: true });
  }

  issue(credential: string, grant: Grant, bytes: number): IssuedToken {
    const caller = callerOf(credential);
    const held =
      this.#byCaller.get(caller) ??
      new LRUCache({ maxSize: CALLER_BYTES, ttl: this.lifetime, ttlResolution: 0 });
    const confirm_token = randomBytes(24).toString('base64url');
    held.set(confirm_token, grant, { size: Math.min(Math.max(bytes, TOKEN_BYTES), CALLER_BYTES / 2) });
    this.#byCaller.set(caller, held);
    return {
      confirm_token,
      expires_at: new Date(Date.now() + this.lifetime).toISOString(),
      idempotency_key: grant.key,
    };
  }

  /** The grant, if the token is this caller's, is still alive, and is `usable`. */
  find(credential: string, token: string, usable: (grant: Grant) => boolean): Grant {
    const grant = this.#byCaller.peek(callerOf(credential))?.peek(token);
    if (grant && usable(grant)) return grant;
    throw refusal('TOKEN_EXPIRED', 'The confirm token is unknown or expired.', {
      field: 'confirm_token',
      hint: 'Validate or preview again for a new one.',
    });
  }
}
