import { generateKeyPairSync, type KeyObject, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Provider, { type Configuration } from 'oidc-provider';

const client = { client_id: 'ullage', client_secret: randomUUID() };
const LIFETIME_SECONDS = 600;

/** The issuer's own pages would load a font from the internet. */
const LOGIN_PAGE = `<!doctype html><title>Issuer</title><form method="post">
<label>Account <input name="account"></label><button>Continue</button><button name="cancel" value="1">Cancel</button></form>`;

export interface TestIssuer {
  url: string;
  /** What a BFF needs to use it. */
  settings: Record<string, string>;
  /** The key that it signs with. */
  key: KeyObject;
  /** Claims by account. Any other account is its own verified email address. */
  accounts: Map<string, { email?: string; email_verified?: boolean }>;
  /** Opens it, knowing Ullage at these addresses. Until then it answers 503. */
  serve(...addresses: string[]): void;
  close(): void;
}

function configuration({ key, accounts }: TestIssuer, addresses: string[]): Configuration {
  const claimsOf = (sub: string) => ({ sub, ...(accounts.get(sub) ?? { email: sub, email_verified: true }) });
  const lasting = ['AccessToken', 'Grant', 'IdToken', 'Interaction', 'RefreshToken', 'Session'];
  return {
    clients: [{ ...client, redirect_uris: addresses.map((address) => `${address}/api/sso/callback`) }],
    jwks: { keys: [key.export({ format: 'jwk' })] },
    cookies: { keys: [randomUUID()] },
    claims: { email: ['email', 'email_verified'] },
    ttl: Object.fromEntries(lasting.map((kind) => [kind, LIFETIME_SECONDS])),
    findAccount: (_, accountId) => ({ accountId, claims: () => claimsOf(accountId) }),
    extraTokenClaims: (_, token) => ('accountId' in token ? claimsOf(token.accountId) : undefined),
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: (_, audience) => ({ audience, scope: 'email', accessTokenFormat: 'jwt' }),
      },
    },
  };
}

/** Whoever names an account is signed in as it, and consents to all that was asked. */
const withLogin =
  (provider: Provider): RequestListener =>
  async (request, response) => {
    if (!request.url?.startsWith('/interaction/')) return provider.callback()(request, response);
    if (request.method === 'GET') return response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);
    const { account: accountId = '', cancel } = Object.fromEntries(new URLSearchParams(await text(request)));
    if (cancel) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId, clientId: String(params.client_id) });
    grant.addOIDCScope(String(params.scope));
    if (params.resource) grant.addResourceScope(String(params.resource), 'email');
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  };

/** A real OpenID Connect issuer on loopback. */
export async function startIssuer(): Promise<TestIssuer> {
  let listener: RequestListener = (_, response) => response.writeHead(503).end();
  const server = createServer((request, response) => listener(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const issuer: TestIssuer = {
    url,
    settings: {
      ULLAGE_OIDC_ISSUER: url,
      ULLAGE_OIDC_CLIENT_ID: client.client_id,
      ULLAGE_OIDC_CLIENT_SECRET: client.client_secret,
    },
    key: generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey,
    accounts: new Map(),
    serve(...addresses) {
      listener = withLogin(new Provider(url, configuration(issuer, addresses)));
    },
    close: () => server.close().closeAllConnections(),
  };
  return issuer;
}
