import { refusal } from '@ullage/contract/errors';
import { REPLAYED_HEADER, SESSION_DAYS, SESSION_HEADER } from '@ullage/contract/internal';
import { type OperationName, operationNames, operations } from '@ullage/contract/operations';
import type { Download, Operation } from '@ullage/contract/operations/operation';
import express, { type Express, type Request, type RequestHandler, type Response } from 'express';
import { jsonOf, type Reply } from '../backend-link.ts';
import type { Gateway, Origin } from '../gateway.ts';
import { BODY_BYTES, BULK_BODY_BYTES, countValues } from '../limits.ts';
import type { BffSettings } from '../settings.ts';
import { cookieOptions, originOf, sessionCookie } from './origin.ts';
import { passwordThrottle } from './password-throttle.ts';
import { uploadReaders } from './upload.ts';

function bodyReaders({ method, bulk, upload }: Operation, inTurn: RequestHandler): RequestHandler[] {
  if (method === 'GET') return [];
  if (upload) return [inTurn, ...uploadReaders];
  const json = express.json({
    limit: bulk ? BULK_BODY_BYTES : BODY_BYTES,
    strict: false,
    verify: countValues,
    type: () => true,
  });
  return bulk ? [inTurn, json] : [json];
}

/** An operation's input is flat: the query or the body, the path's parts, and the idempotency key. */
function inputOf({ method, upload, input: schema }: Operation, request: Request): Record<string, unknown> {
  const { body = {}, params, headers } = request;
  const query = () => Object.fromEntries(Object.entries(request.query).filter(([, value]) => value !== ''));
  if (method === 'GET') return { ...query(), ...params };
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw refusal('VALIDATION', 'The body must be a JSON object.');
  }
  const key = 'idempotency_key' in schema.shape && headers['idempotency-key'];
  return { ...(upload && query()), ...body, ...params, ...(key && { idempotency_key: key }) };
}

/** Whose password is being tried, as far as can be told without asking. */
const accountOf = ({ email, token }: Record<string, unknown>, { credential }: Origin) =>
  ([email, token, credential].find((name) => typeof name === 'string') ?? '')
    .trim()
    .toLowerCase()
    .slice(0, 300);

function send(response: Response, { download }: Operation, reply: Reply): void {
  const { status, headers, body } = reply;
  response.statusCode = status;
  if (headers[REPLAYED_HEADER]) response.setHeader('Idempotent-Replayed', 'true');
  if (status === 204) response.end();
  else if (download && status === 200) {
    const { filename, content_type, file } = jsonOf<Download>(reply);
    response.attachment(filename).type(content_type).end(Buffer.from(file, 'base64'));
  } else {
    if (status === 503 || status === 429) response.setHeader('Retry-After', headers['retry-after'] ?? '1');
    response.setHeader('Content-Type', 'application/json; charset=utf-8').end(body);
  }
}

/** A route for each operation of the table. */
export function addApiRoutes(
  app: Express,
  gateway: Gateway,
  settings: BffSettings,
  inTurn: RequestHandler,
): void {
  const throttle = passwordThrottle();
  const cookie = cookieOptions(settings);
  // A fixed path goes before one with a parameter that would also match it.
  const parameters = (name: OperationName) => operations[name].path.split(':').length;

  for (const name of operationNames.toSorted((a, b) => parameters(a) - parameters(b))) {
    const operation = operations[name];
    const method = operation.method.toLowerCase() as 'get' | 'post' | 'patch';
    const identify: RequestHandler = (request, response, next) => {
      response.locals.origin = originOf(request, response, settings);
      next();
    };
    app[method](operation.path, identify, ...bodyReaders(operation, inTurn), async (request, response) => {
      if (operation.cookie === 'clear') response.clearCookie(sessionCookie(settings), cookie);
      const [input, { origin }] = [inputOf(operation, request), response.locals];
      const call = () => gateway.call(name, input, origin);
      const reply = await (operation.password
        ? throttle(accountOf(input, origin), request.ip ?? '', call)
        : call());
      const session = reply.headers[SESSION_HEADER];
      if (session)
        response.cookie(sessionCookie(settings), session, { ...cookie, maxAge: SESSION_DAYS * 86_400_000 });
      send(response, operation, reply);
    });
  }
}
