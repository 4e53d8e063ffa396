import type { AuthInfo, ServerContext } from '@modelcontextprotocol/server';
import type { Logger } from 'pino';
import type { Gateway, Origin } from '../gateway.ts';

/** One request to /mcp. */
export interface Visit {
  gateway: Gateway;
  log: Logger;
  origin: Origin;
  bodyBytes: number;
}

/** A session outlasts its requests, so each reaches the handlers as the SDK's `AuthInfo`. */
export const asAuthInfo = (visit: Visit, actorId: string): AuthInfo => ({
  token: visit.origin.credential ?? '',
  clientId: actorId,
  scopes: [],
  extra: { visit },
});

export const visitOf = ({ http }: ServerContext): Visit => http?.authInfo?.extra?.visit as Visit;
