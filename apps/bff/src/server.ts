import { randomUUID } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { refusal } from '@ullage/contract/errors';
import compression from 'compression';
import express from 'express';
import helmet from 'helmet';
import { linkToBackend } from './backend-link.ts';
import { Events } from './events.ts';
import { Gateway } from './gateway.ts';
import { addApiRoutes } from './http/api.ts';
import { consoleFiles } from './http/console-files.ts';
import { answerErrors } from './http/errors.ts';
import { onFirstUse } from './http/on-first-use.ts';
import { originOf, refuseOtherHosts } from './http/origin.ts';
import type { BffSettings } from './settings.ts';

export interface BffServer {
  listener: RequestListener;
  /** Ends the event streams and the questions put to MCP clients, which would otherwise never finish. */
  stop(): void;
  /** Lets go of the backend, once every request has been answered. */
  close(): Promise<void>;
}

function securityHeaders({ publicUrl }: BffSettings) {
  const self = ["'self'"];
  const none = ["'none'"];
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: self,
        imgSrc: [...self, 'data:'],
        objectSrc: none,
        baseUri: none,
        formAction: self,
        frameAncestors: none,
      },
    },
    strictTransportSecurity: publicUrl?.protocol === 'https:',
  });
}

/** The only public port: the console's files, the API behind its gates, and live events. */
export function serveBff(settings: BffSettings): BffServer {
  const link = linkToBackend(settings.backendUrl, settings.secret);
  const gateway = new Gateway(link, settings);
  const events = new Events(link, gateway);
  const stopping = new AbortController();
  const app = express().disable('x-powered-by').disable('etag');
  const [pageHeaders, compress] = [securityHeaders(settings), compression({ level: 1 })];

  app.use((request, response, next) => {
    const given = request.get('x-request-id') ?? '';
    response.locals.request_id = /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
    response.setHeader('X-Request-Id', response.locals.request_id);
    if (!/^\/(api\/|mcp$)/.test(request.url)) return pageHeaders(request, response, next);
    response.setHeader('Cache-Control', 'no-store').setHeader('X-Content-Type-Options', 'nosniff');
    // Over loopback, compressing takes longer than sending.
    return settings.loopback ? next() : compress(request, response, next);
  });
  app.use(refuseOtherHosts(settings));
  const { oidc } = settings;
  if (oidc)
    app.use(onFirstUse(async () => (await import('./oauth/routes.ts')).oauthRoutes(gateway, settings, oidc)));

  addApiRoutes(app, gateway, settings);
  app.get(
    ['/api/openapi.json', '/api/docs'],
    onFirstUse(async () => (await import('./openapi/routes.ts')).describeApi()),
  );
  app.get('/api/events', (request, response) =>
    events.open(request, response, originOf(request, response, settings)),
  );
  app.all(
    '/mcp',
    onFirstUse(async () =>
      (await import('./mcp/endpoint.ts')).mcpEndpoint(gateway, settings, stopping.signal),
    ),
  );

  const noSuchRoute = () => {
    throw refusal('REF_NOT_FOUND', 'There is no such route.', { hint: 'Check the method and the path.' });
  };
  app.use(['/api', '/.well-known'], noSuchRoute);
  app.use(consoleFiles(settings.consoleDir), noSuchRoute);
  app.use(answerErrors(settings.log));
  return {
    listener: app,
    stop() {
      events.close();
      stopping.abort();
    },
    close: link.close,
  };
}
