import type { RequestListener } from 'node:http';
import { refusal } from '@ullage/contract/errors';
import express from 'express';
import { linkToBackend } from './backend-link.ts';
import { Events } from './events.ts';
import { Gateway } from './gateway.ts';
import { addApiRoutes } from './http/api.ts';
import { consoleFiles } from './http/console-files.ts';
import { answerErrors } from './http/errors.ts';
import { commonHeaders } from './http/headers.ts';
import { largeBodiesInTurn } from './http/large-bodies.ts';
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

/** The only public port: the console's files, the API behind its gates, and live events. */
export function serveBff(settings: BffSettings): BffServer {
  const link = linkToBackend(settings.backendUrl, settings.secret);
  const gateway = new Gateway(link, settings);
  const stopping = new AbortController();
  const events = new Events(link, gateway, stopping.signal);
  const app = express().disable('x-powered-by').disable('etag');
  const inTurn = largeBodiesInTurn(gateway, settings);

  app.set('trust proxy', settings.trustedProxies ?? false);
  app.use(commonHeaders(settings));
  app.use(refuseOtherHosts(settings));
  const { oidc } = settings;
  if (oidc)
    app.use(onFirstUse(async () => (await import('./oauth/routes.ts')).oauthRoutes(gateway, settings, oidc)));

  addApiRoutes(app, gateway, settings, inTurn);
  app.get('/api/live', (_request, response) => response.json({ status: 'ok' }));
  app.get(
    ['/api/openapi.json', '/api/docs'],
    onFirstUse(async () => (await import('./openapi/routes.ts')).describeApi()),
  );
  app.get('/api/events', (request, response) =>
    events.open(request, response, originOf(request, response, settings)),
  );
  app.all(
    '/mcp',
    inTurn,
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
    stop: () => stopping.abort(),
    close: link.close,
  };
}
