import { serviceFailure, type UllageError } from '@ullage/contract/errors';
import type { Identity } from '@ullage/contract/internal';
import { createRemoteJWKSet, type JWTVerifyGetKey } from 'jose';
import * as oidc from 'openid-client';
import type { OidcSettings } from '../settings.ts';

const TIMEOUT_SECONDS = 10;

export const issuerAway = (cause: unknown): UllageError =>
  serviceFailure('dependency_failure', { retryable: true, location: 'issuer', cause });

export interface Discovered {
  client: oidc.Configuration;
  /** The issuer's identifier, as it spells it. */
  name: string;
  keys: JWTVerifyGetKey;
}

function clientAuthentication(secret: string | undefined): oidc.ClientAuth {
  if (!secret) return oidc.None();
  // Issuers disagree on how Basic is escaped, so the form is used wherever it is offered.
  return (server, ...request) =>
    server.token_endpoint_auth_methods_supported?.includes('client_secret_post')
      ? oidc.ClientSecretPost(secret)(server, ...request)
      : oidc.ClientSecretBasic(secret)(server, ...request);
}

/** The OpenID Connect issuer. Nothing is asked of it until it is needed, so Ullage starts while it is away. */
export class Issuer {
  #discovered?: Promise<Discovered>;

  constructor(readonly settings: OidcSettings) {}

  discover(): Promise<Discovered> {
    this.#discovered ??= this.#read().catch((cause) => {
      this.#discovered = undefined;
      throw issuerAway(cause);
    });
    return this.#discovered;
  }

  /** Who some checked claims speak of. An address counts only if the issuer stands behind it. */
  identityIn(issuer: string, { sub, email, email_verified }: Record<string, unknown>): Identity {
    const verified = [true, 'true'].includes((email_verified ?? this.settings.trustEmail) as boolean);
    // Outside ASCII, lower case can turn one address into another.
    const usable = verified && typeof email === 'string' && /^[!-~]+$/.test(email);
    return { issuer, subject: String(sub), email: usable ? email.toLowerCase() : undefined };
  }

  async #read(): Promise<Discovered> {
    const { issuer, clientId, clientSecret } = this.settings;
    const url = new URL(issuer);
    const execute = [oidc.enableNonRepudiationChecks];
    // The setting allows http only on loopback.
    if (url.protocol === 'http:') execute.push(oidc.allowInsecureRequests);
    const client = await oidc.discovery(url, clientId, undefined, clientAuthentication(clientSecret), {
      execute,
      timeout: TIMEOUT_SECONDS,
    });
    const { issuer: name, jwks_uri = '' } = client.serverMetadata();
    return { client, name, keys: createRemoteJWKSet(new URL(jwks_uri)) };
  }
}
