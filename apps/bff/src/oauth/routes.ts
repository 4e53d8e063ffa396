import { type Request, type RequestHandler, Router } from 'express';
import onHeaders from 'on-headers';
import type { Gateway } from '../gateway.ts';
import { bearerOf, ownAddress } from '../http/origin.ts';
import type { BffSettings, OidcSettings } from '../settings.ts';
import { AccessTokens } from './access-tokens.ts';
import { Issuer } from './issuer.ts';
import { signInRoutes } from './sign-in.ts';

const METADATA_PATH = '/.well-known/oauth-protected-resource';
/** What a client may name as the resource: the server, or one of its two ways in. */
const RESOURCES = ['', '/api', '/mcp'];

/** Single sign-on for people, and the issuer's access tokens for programs. */
export function oauthRoutes(gateway: Gateway, settings: BffSettings, oidc: OidcSettings): RequestHandler {
  const issuer = new Issuer(oidc);
  const accessTokens = new AccessTokens(issuer, gateway, settings.secret);
  const own = (request: Request, path: string) => ownAddress(request, settings) + path;
  const router = Router().use(signInRoutes(issuer, gateway, settings));

  // RFC 9728: how a client that has only our address finds the issuer.
  for (const resource of RESOURCES) {
    router.get(METADATA_PATH + resource, (request, response) => {
      response.json({
        resource: own(request, resource),
        resource_name: 'Ullage',
        authorization_servers: [oidc.issuer],
        scopes_supported: oidc.scopes,
        bearer_methods_supported: ['header'],
      });
    });
  }

  return router.use(['/api', '/mcp'], async (request, response, next) => {
    const bearer = bearerOf(request);
    const metadata = own(request, METADATA_PATH + request.baseUrl);
    onHeaders(response, () => {
      if (response.statusCode !== 401) return;
      const error = bearer ? 'error="invalid_token", ' : '';
      response.setHeader('WWW-Authenticate', `Bearer ${error}resource_metadata="${metadata}"`);
    });
    // A JWT has dots, and none of our keys does.
    if (bearer?.includes('.')) {
      const audience = oidc.audience ?? ['/', ...RESOURCES].map((path) => own(request, path));
      response.locals.vouched = await accessTokens.credentialFor(bearer, audience);
    }
    next();
  });
}
