import { randomBytes } from 'node:crypto';
import { singleSignOn } from '@ullage/contract/accounts';
import { refusal, serviceFailure, UllageError } from '@ullage/contract/errors';
import type { Identity } from '@ullage/contract/internal';
import { parse as parseCookies } from 'cookie';
import { type Request, type Response, Router } from 'express';
import * as oidc from 'openid-client';
import type { Gateway } from '../gateway.ts';
import { asUllageError } from '../http/errors.ts';
import { cookieOptions, ownAddress, sessionCookie } from '../http/origin.ts';
import type { BffSettings } from '../settings.ts';
import { type Issuer, issuerAway } from './issuer.ts';

const CALLBACK_PATH = `${singleSignOn.start}/callback`;
const ATTEMPT_MS = 15 * 60_000;
const NEXT_LENGTH = 1000;
/** Shorter than a password's, so that someone whom the issuer has dropped is out by the next day. */
const SESSION_MS = 24 * 3_600_000;

const unfinished = (cause?: unknown) =>
  new UllageError(refusal('AUTH_REQUIRED', 'The sign-in was not finished.').body, 401, { cause });

function whyNot(cause: unknown): UllageError {
  if (cause instanceof oidc.AuthorizationResponseError) return unfinished(cause);
  if (cause instanceof oidc.ResponseBodyError && cause.error === 'invalid_grant') return unfinished(cause);
  if (cause instanceof oidc.ResponseBodyError || cause instanceof oidc.WWWAuthenticateChallengeError)
    return serviceFailure('invalid_configuration', { retryable: false, cause });
  return issuerAway(cause);
}

/** The authorization code flow, with PKCE. The issuer's tokens are read here and dropped. */
export function signInRoutes(issuer: Issuer, gateway: Gateway, settings: BffSettings): Router {
  const cookie = cookieOptions(settings);
  // One for each attempt, so that two tabs can sign in at once. The browser holds it, so any BFF can finish it.
  const attemptCookie = (state: unknown) => `${sessionCookie(settings)}_attempt_${state}`;
  const callbackUrl = (request: Request) => new URL(CALLBACK_PATH, ownAddress(request, settings));

  /** A person is at these routes, so the console says what went wrong. It also checks `next`. */
  function backToConsole(response: Response, next: string, failure?: unknown): void {
    const query = new URLSearchParams({ next });
    if (failure) {
      const { body, cause } = asUllageError(failure);
      // Only the top of the cause is logged: beneath it may be the issuer's answer, with tokens in it.
      const { message: why, error: issuer_error } = (cause ?? body) as { message: string; error?: string };
      settings.log.warn(
        { why, issuer_error, request_id: response.locals.request_id },
        'single sign-on failed',
      );
      query.set('failed', body.code);
    }
    response.redirect(`${singleSignOn.end}?${query}`);
  }

  async function start(request: Request, response: Response, next: string): Promise<void> {
    const { client } = await issuer.discover();
    const [state, nonce, verifier] = [oidc.randomState(), oidc.randomNonce(), oidc.randomPKCECodeVerifier()];
    const address = oidc.buildAuthorizationUrl(client, {
      redirect_uri: callbackUrl(request).href,
      scope: 'openid email',
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      // Otherwise the issuer would send someone whom we have just refused straight back.
      ...('again' in request.query && { prompt: 'login' }),
    });
    const attempt = new URLSearchParams({ nonce, verifier, next }).toString();
    response.cookie(attemptCookie(state), attempt, { ...cookie, maxAge: ATTEMPT_MS }).redirect(address.href);
  }

  async function whoCameBack(
    request: Request,
    { nonce, verifier }: Record<string, string>,
  ): Promise<Identity> {
    const { client, name } = await issuer.discover();
    const arrivedAt = callbackUrl(request);
    arrivedAt.search = new URL(request.url, arrivedAt).search;
    try {
      const tokens = await oidc.authorizationCodeGrant(client, arrivedAt, {
        expectedState: String(request.query.state),
        expectedNonce: nonce,
        pkceCodeVerifier: verifier,
      });
      const claims = tokens.claims() as oidc.IDToken;
      const complete = claims.email || !client.serverMetadata().userinfo_endpoint;
      return issuer.identityIn(
        name,
        complete ? claims : await oidc.fetchUserInfo(client, tokens.access_token, claims.sub),
      );
    } catch (cause) {
      throw whyNot(cause);
    }
  }

  return Router()
    .get(singleSignOn.start, async (request, response) => {
      const given = String(request.query.next ?? '/');
      const next = given.length > NEXT_LENGTH ? '/' : given;
      await start(request, response, next).catch((failure) => backToConsole(response, next, failure));
    })
    .get(CALLBACK_PATH, async (request, response) => {
      const name = attemptCookie(request.query.state);
      const held = parseCookies(request.headers.cookie ?? '')[name];
      const { next = '/', ...attempt } = Object.fromEntries(new URLSearchParams(held));
      try {
        if (!attempt.nonce) throw unfinished();
        response.clearCookie(name, cookie);
        const identity = await whoCameBack(request, attempt);
        const credential = randomBytes(32).toString('base64url');
        await gateway.vouch({ identity, credential, expires_at: Date.now() + SESSION_MS });
        backToConsole(
          response.cookie(sessionCookie(settings), credential, { ...cookie, maxAge: SESSION_MS }),
          next,
        );
      } catch (failure) {
        backToConsole(response, next, failure);
      }
    });
}
