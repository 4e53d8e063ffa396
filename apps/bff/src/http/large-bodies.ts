import { overloaded } from '@ullage/contract/errors';
import type { RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import onHeaders from 'on-headers';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Gateway } from '../gateway.ts';
import { BODY_BYTES, BULK_BODY_BYTES } from '../limits.ts';
import type { BffSettings } from '../settings.ts';
import { originOf } from './origin.ts';

export const LARGE_BODIES = { eachOrganization: 2, inAll: 4, waiting: 30 };

/**
 * A large body waits unread for its turn, so memory is bounded however many are sent.
 * Only a known caller gets a turn, and no organization gets them all.
 */
export function largeBodiesInTurn(gateway: Gateway, settings: BffSettings): RequestHandler {
  const inAll = pLimit(LARGE_BODIES.inAll);
  const lines = new Map<string, LimitFunction>();
  // Remembered from the check, so that the gate can refuse its write with no backend call.
  const organizations = new LRUCache<string, string>({ max: 1000, ttl: settings.confirmSeconds * 1000 });

  return async (request, response, next) => {
    const {
      'content-length': length,
      'content-encoding': packed,
      'transfer-encoding': chunked,
    } = request.headers;
    // One that says it is too large is refused by its reader at once.
    if (!packed && !chunked && !(Number(length) > BODY_BYTES && Number(length) <= BULK_BODY_BYTES))
      return next();

    const origin = originOf(request, response, settings);
    const { credential = '' } = origin;
    const id =
      organizations.get(credential) ?? (await gateway.output('getSession', {}, origin)).organization.id;
    organizations.set(credential, id);
    const own = lines.get(id) ?? pLimit(LARGE_BODIES.eachOrganization);
    lines.set(id, own);
    if (own.pendingCount >= LARGE_BODIES.waiting) throw overloaded('large_bodies');
    await own(() =>
      inAll(() => {
        if (response.closed) return undefined;
        // The turn ends as the answer begins, since an MCP prompt may then stay open for minutes.
        const answering = new Promise<void>((done) => onHeaders(response.once('close', done), done));
        next();
        return answering;
      }),
    );
  };
}
