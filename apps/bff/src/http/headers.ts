import { randomUUID } from 'node:crypto';
import compression from 'compression';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { BffSettings } from '../settings.ts';

const [self, none] = [["'self'"], ["'none'"]];
const directives = {
  defaultSrc: self,
  imgSrc: [...self, 'data:'],
  objectSrc: none,
  baseUri: none,
  formAction: self,
  frameAncestors: none,
};

/** Gives each answer its request id and its security headers. */
export function commonHeaders({ publicUrl, loopback }: BffSettings): RequestHandler {
  const secure = publicUrl?.protocol === 'https:';
  const forPages = helmet({
    contentSecurityPolicy: { useDefaults: false, directives },
    strictTransportSecurity: secure,
  });
  const forData = new Map([
    ['Cache-Control', 'no-store'],
    ['X-Content-Type-Options', 'nosniff'],
    ['Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'"],
  ]);
  if (secure) forData.set('Strict-Transport-Security', 'max-age=31536000; includeSubDomains');
  const compress = compression({ level: 1 });

  return (request, response, next) => {
    const given = request.get('x-request-id') ?? '';
    response.locals.request_id = /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
    response.setHeader('X-Request-Id', response.locals.request_id);
    if (!/^\/(api\/|mcp$)/.test(request.url)) return forPages(request, response, next);
    response.setHeaders(forData);
    // Over loopback, compressing takes longer than sending.
    return loopback ? next() : compress(request, response, next);
  };
}
