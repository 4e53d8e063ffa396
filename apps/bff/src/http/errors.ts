import { refusal, serviceFailure, UllageError } from '@ullage/contract/errors';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { bodyTooLarge, TOO_MANY_VALUES, tooManyValues } from '../limits.ts';

/** Any failure in the one error shape. Express and its body readers mark what was the caller's fault. */
export function asUllageError(cause: unknown): UllageError {
  if (cause instanceof UllageError) return cause;
  const {
    type,
    status = 500,
    limit = 0,
  } = (cause ?? {}) as { type?: string; status?: number; limit?: number };
  if (type === 'entity.too.large') return bodyTooLarge(limit);
  if (type === TOO_MANY_VALUES) return tooManyValues();
  if (type === 'entity.parse.failed') return refusal('VALIDATION', 'The body is not valid JSON.', { status });
  if (status >= 500) return serviceFailure('invalid_output', { retryable: false, location: 'bff', cause });
  return refusal('VALIDATION', 'The request could not be read.', {
    status: 400,
    hint: 'Check the encoding of its address and its body, which must be JSON in UTF-8.',
  });
}

export const answerErrors =
  (log: Logger): ErrorRequestHandler =>
  (cause, request, response, _next) => {
    const { body, status, cause: err } = asUllageError(cause);
    const { request_id } = response.locals;
    log[err ? 'error' : 'info'](
      { request_id, address: request.ip, status, kind: body.kind, err },
      request.path,
    );
    if (response.headersSent) return void response.destroy();
    if (body.code === 'capacity_exceeded')
      response.setHeader('Retry-After', String(body.extra?.retry_after ?? 1));
    response.status(status).json({ error: { ...body, request_id } });
  };
