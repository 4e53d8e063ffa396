import { lookup } from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import type { Reply } from '@ullage/workflow/retry';
import ipaddr from 'ipaddr.js';

const MAX_ANSWER_BYTES = 1024 * 1024;
const globalIPv6 = ipaddr.parseCIDR('2000::/3');

/** How far a request got: barred by the guard, never connected, or connected and so perhaps received. */
export const reachWords = { barred: 'private address', unsent: 'no connection', sent: 'no answer' };
type Reach = keyof typeof reachWords;

export class Unanswered extends Error {
  constructor(
    readonly reach: Reach,
    cause?: unknown,
  ) {
    super(`No answer (${reach})`, { cause });
  }
}

function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(globalIPv6));
}

/** An address that is written out is never looked up, so it is judged as it stands. */
export function namesPrivateAddress(url: string): boolean {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
  return isIP(host) !== 0 && !isPublic(host);
}

/** Judges the very addresses that the socket will use, so a name cannot change between check and use. */
const publicLookup: LookupFunction = (hostname, options, done) =>
  lookup(hostname, options, (error, found, family) => {
    if (error) return done(error, found);
    const addresses = Array.isArray(found) ? found.map(({ address }) => address) : [found];
    done(addresses.every(isPublic) ? null : new Unanswered('barred'), found, family);
  });

interface Post {
  url: string;
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
  allowPrivate: boolean;
}

export interface Answer extends Reply {
  /** Rejects if the body is cut short. It is undefined if the body is too long to use. */
  text(): Promise<string | undefined>;
  discard(): void;
}

async function textOf(response: http.IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Posts JSON to an address that an admin chose. It follows no redirect, and rejects with Unanswered. */
export function post({ url, headers, body, signal, allowPrivate }: Post): Promise<Answer> {
  return new Promise((resolve, reject) => {
    if (!allowPrivate && namesPrivateAddress(url)) throw new Unanswered('barred');
    const isSecure = new URL(url).protocol === 'https:';
    let reach: Reach = 'unsent';
    const request = (isSecure ? https : http).request(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'Ullage', ...headers },
      // A kept connection may be closed by its server just as we write, which would look like a lost message.
      agent: false,
      lookup: allowPrivate ? undefined : publicLookup,
      signal,
    });
    request.on('socket', (socket) =>
      socket.once(isSecure ? 'secureConnect' : 'connect', () => {
        reach = 'sent';
      }),
    );
    request.on('error', (error) =>
      reject(error instanceof Unanswered ? error : new Unanswered(reach, error)),
    );
    request.on('close', () => reject(new Unanswered(reach)));
    request.on('response', (response) =>
      resolve({
        status: response.statusCode ?? 0,
        retryAfter: response.headers['retry-after'],
        text: () => textOf(response),
        discard: () => response.destroy(),
      }),
    );
    request.end(body);
  });
}
