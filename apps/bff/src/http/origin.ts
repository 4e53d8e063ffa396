import { refusal } from '@ullage/contract/errors';
import { parse as parseCookies } from 'cookie';
import type { CookieOptions, Request, RequestHandler, Response } from 'express';
import type { Origin } from '../gateway.ts';
import type { BffSettings } from '../settings.ts';

export const SESSION_COOKIE = 'ullage_session';

/** The prefix has the browser take the cookie only from this very host, over HTTPS. */
export const sessionCookie = (settings: BffSettings): string =>
  (cookieOptions(settings).secure ? '__Host-' : '') + SESSION_COOKIE;

export const cookieOptions = ({ publicUrl }: BffSettings): CookieOptions => ({
  httpOnly: true,
  sameSite: 'lax',
  secure: publicUrl?.protocol === 'https:',
});

/** Without a public address, this is to be trusted only on loopback, where `refuseOtherHosts` has seen the name. */
export const ownAddress = ({ hostname, socket }: Request, { publicUrl }: BffSettings): string =>
  publicUrl?.origin ?? `http://${hostname}:${socket.localPort}`;

/** A browser sends its cookie with any page's request, so a write must be seen to come from our own. */
export function refuseOtherSites(request: Request, { publicUrl }: BffSettings): void {
  const { origin, host, 'sec-fetch-site': site } = request.headers;
  const ours = [`http://${host}`, `https://${host}`, publicUrl?.origin];
  if (site ? site === 'same-origin' || site === 'none' : !origin || ours.includes(origin)) return;
  throw refusal('FORBIDDEN', 'This request came from another site.', {
    hint: 'Use the console, or an API key.',
  });
}

export function bearerOf({ headers }: Request): string | undefined {
  const bearer = /^bearer(?: +|$)(.*)/i.exec(headers.authorization ?? '')?.[1];
  if (bearer === undefined || headers['x-api-key'] === undefined) return bearer;
  throw refusal('AUTH_AMBIGUOUS', 'The request has both a bearer token and an API key.', {
    hint: 'Send either Authorization or X-API-Key, not both.',
  });
}

/** The caller's one credential. Whether it is valid, only the backend can say. */
export function originOf(request: Request, response: Response, settings: BffSettings): Origin {
  const { cookie = '', 'x-api-key': key, 'x-ullage-via': via } = request.headers;
  // `vouched` stands in for an access token of the issuer's.
  const { request_id, vouched } = response.locals;
  const credential: string | undefined = vouched ?? bearerOf(request) ?? key?.toString();
  if (credential !== undefined) return { credential, via: via === 'cli' ? via : 'api', request_id };
  if (request.method !== 'GET' && request.method !== 'HEAD') refuseOtherSites(request, settings);
  return { credential: parseCookies(cookie)[sessionCookie(settings)], via: 'console', request_id };
}

/** On loopback, another name for this machine is a web page that has pointed its own name at it. */
export const refuseOtherHosts =
  ({ loopback, publicUrl }: BffSettings): RequestHandler =>
  ({ hostname = 'localhost' }, _response, next) => {
    const local = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);
    if (!loopback || local || hostname === publicUrl?.hostname) return next();
    throw refusal('FORBIDDEN', 'This server does not answer under that host name.', {
      hint: 'Behind a proxy, set ULLAGE_PUBLIC_URL to the address that people use.',
    });
  };
