import { hash, timingSafeEqual } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { RequestListener } from 'node:http';
import { refusal, serviceFailure, type UllageError } from '@ullage/contract/errors';
import { type BackendCall, CHANGES_PATH, SECRET_HEADER, VOUCH_PATH } from '@ullage/contract/internal';
import { operations } from '@ullage/contract/operations';
import express, { type ErrorRequestHandler, type Response } from 'express';
import { acceptVouch } from './accounts/single-sign-on.ts';
import { answer, asUllageError } from './answer.ts';
import type { Backend } from './backend.ts';
import { JsonText, type OpenCall } from './call.ts';
import { nextChanges } from './events/next-changes.ts';
import { handlers } from './handlers.ts';
import { report } from './report.ts';
import { oncePerSending } from './sendings.ts';
import { workers } from './workers.ts';

interface Outcome {
  status: number;
  output: unknown;
  headers?: Record<string, string>;
}

function send(response: Response, { status, output, headers }: Outcome): void {
  const body = output instanceof JsonText ? output.text : JSON.stringify(output);
  response.statusCode = status;
  response.setHeaders(new Map(Object.entries({ 'content-type': 'application/json', ...headers })));
  response.end(body);
}

const failure = ({ status, body }: UllageError, request_id?: string): Outcome => ({
  status,
  output: { error: { ...body, request_id } },
  headers: { 'retry-after': `${body.extra?.retry_after ?? 1}` },
});

async function outcomeOf(backend: Backend, name: keyof typeof handlers, call: BackendCall): Promise<Outcome> {
  const reply: OpenCall['reply'] = { status: operations[name].status ?? 200, headers: {} };
  const began = performance.now();
  let error: UllageError | undefined;
  try {
    const output = await answer(backend, name, call, reply);
    return { ...reply, output };
  } catch (cause) {
    error = asUllageError(cause);
    reply.status = error.status;
    return failure(error, call.request_id);
  } finally {
    report(backend.log, name, call, reply, performance.now() - began, error);
  }
}

export interface BackendServer {
  listener: RequestListener;
  /** Ends the waits for changes and the background work. Other requests may finish. */
  stop(): Promise<void>;
}

/** The backend's HTTP side. It answers only a BFF that holds the secret, so nobody walks round the gates. */
export function serveBackend(backend: Backend, secret: string): BackendServer {
  const app = express().disable('x-powered-by');
  const expected = hash('sha256', secret, 'buffer');
  const once = oncePerSending<Outcome>();
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);

  app.get('/live', (_request, response) => send(response, { status: 200, output: { status: 'ok' } }));
  app.use((request, _response, next) => {
    if (timingSafeEqual(hash('sha256', request.get(SECRET_HEADER) ?? '', 'buffer'), expected)) return next();
    throw serviceFailure('invalid_configuration', {
      retryable: false,
      location: 'ULLAGE_BACKEND_SECRET',
      status: 403,
    });
  });
  // The BFF has applied the limits. An uploaded file grows by a third on its way here.
  app.use(express.json({ limit: '64mb' }));

  app.post(CHANGES_PATH, async (request, response) => {
    send(response, { status: 200, output: await nextChanges(backend, request.body, stopping.signal) });
  });
  app.post(VOUCH_PATH, async (request, response) => {
    await acceptVouch(backend, request.body);
    send(response, { status: 200, output: {} });
  });
  app.post('/:operation', async (request, response) => {
    const name = request.params.operation as keyof typeof handlers;
    if (!Object.hasOwn(handlers, name)) throw refusal('REF_NOT_FOUND', 'This backend has no such operation.');
    send(response, await once(request.body, () => outcomeOf(backend, name, request.body)));
  });

  const onError: ErrorRequestHandler = (cause, { path, body }, response, _next) => {
    const error = asUllageError(cause);
    if (error.cause) backend.log.error({ err: error.cause, request_id: body?.request_id }, path);
    send(response, failure(error, body?.request_id));
  };
  app.use(onError);

  const { changes } = backend;
  backend.store.listen?.((id) => {
    for (const organization of id ? [id] : changes.eventNames()) changes.emit(organization);
  });
  const running = workers.map((start) => start(backend));
  return {
    listener: app,
    async stop() {
      stopping.abort();
      await Promise.all(running.map((stop) => stop()));
    },
  };
}
