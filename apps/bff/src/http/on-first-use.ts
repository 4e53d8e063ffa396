import type { RequestHandler } from 'express';

/** Makes a handler when its first request comes, so that its code adds nothing to the start. */
export function onFirstUse(make: () => Promise<RequestHandler>): RequestHandler {
  let handler: Promise<RequestHandler> | undefined;
  return async (request, response, next) => {
    handler ??= make();
    await (await handler)(request, response, next);
  };
}
