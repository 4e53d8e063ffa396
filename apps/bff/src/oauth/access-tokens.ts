import { createHmac } from 'node:crypto';
import { refusal, UllageError } from '@ullage/contract/errors';
import { errors, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Gateway } from '../gateway.ts';
import { type Issuer, issuerAway } from './issuer.ts';

/** An issuer's clock may run this far ahead of ours. A token is never taken past its expiry. */
const CLOCK_SECONDS = 30;
/** A token is checked afresh this often, so that a key which the issuer withdraws stops counting. */
const RECHECK_MS = 5 * 60_000;
const REMEMBERED = 10_000;

const refused = (why: string) =>
  refusal('AUTH_REQUIRED', `The access token ${why}.`, { hint: 'Get a new one from the issuer.' });

const claimFaults: Record<string, string> = {
  aud: 'is meant for another audience',
  iss: 'is from another issuer',
  exp: 'has expired, or has no expiry',
};

/** A token that names no key of the issuer's is bad. Keys that cannot be read say nothing of the token. */
const blamingIssuer =
  (keys: JWTVerifyGetKey): JWTVerifyGetKey =>
  async (...token) => {
    try {
      return await keys(...token);
    } catch (cause) {
      const faults = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];
      throw faults.some((fault) => cause instanceof fault) ? cause : issuerAway(cause);
    }
  };

/** Turns the issuer's access tokens into credentials of the backend's, which never leave the servers. */
export class AccessTokens {
  readonly #checked = new LRUCache<string, { credential: string; expires_at: number }>({
    max: REMEMBERED,
    ttl: RECHECK_MS,
  });

  constructor(
    private readonly issuer: Issuer,
    private readonly gateway: Gateway,
    private readonly secret: string,
  ) {}

  async credentialFor(token: string, audience: string[]): Promise<string> {
    const known = this.#checked.get(token);
    if (known && known.expires_at > Date.now()) return known.credential;

    const claims = await this.#verify(token, audience);
    const expires_at = Math.floor(claims.exp * 1000);
    if (expires_at <= Date.now()) throw refused('has expired');
    // One for each person and program, so that a confirm token outlives the renewal of an access token.
    const credential = createHmac('sha256', this.secret)
      .update(JSON.stringify([claims.iss, claims.sub, claims.client_id ?? claims.azp]))
      .digest('base64url');
    await this.gateway.vouch({
      identity: this.issuer.identityIn(claims.iss, claims),
      credential,
      expires_at,
    });
    this.#checked.set(token, { credential, expires_at });
    return credential;
  }

  async #verify(token: string, audience: string[]) {
    const { name, keys } = await this.issuer.discover();
    const checks = { issuer: name, audience, requiredClaims: ['sub', 'exp'], clockTolerance: CLOCK_SECONDS };
    try {
      return (await jwtVerify<{ iss: string; exp: number }>(token, blamingIssuer(keys), checks)).payload;
    } catch (cause) {
      if (cause instanceof UllageError) throw cause;
      throw refused(claimFaults[(cause as { claim: string }).claim] ?? 'is not valid');
    }
  }
}
