import { serviceFailure, type UllageError } from '@ullage/contract/errors';
import { SECRET_HEADER, WRITE_DEADLINE_MS } from '@ullage/contract/internal';
import { errors, Pool } from 'undici';

/** An answer, still as the JSON that it came in, since most are passed on unread. */
export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Buffer | string;
}

export const jsonOf = <Body>({ body }: Reply): Body => JSON.parse(body.toString());

const WAIT_MS = WRITE_DEADLINE_MS + 5000;
const SLOW_WAIT_MS = 15 * 60_000;

function unanswered(cause: Error, mayHaveWritten: boolean): UllageError {
  const location = 'backend';
  if (mayHaveWritten) {
    const hint = 'Find out before sending it again: GET /api/operations/{key} tells, for a write with a key.';
    return serviceFailure('uncertain_effect', { retryable: false, location, hint, cause });
  }
  const code = cause instanceof errors.HeadersTimeoutError ? 'timeout' : 'dependency_failure';
  return serviceFailure(code, { retryable: true, location, cause });
}

export interface BackendLink {
  send(path: string, body: object, options?: { writes?: boolean; slow?: boolean }): Promise<Reply>;
  close(): Promise<void>;
}

export function linkToBackend(url: string, secret: string): BackendLink {
  const pool = new Pool(url, { connectTimeout: 3000, keepAliveMaxTimeout: 30_000 });
  const headers = { 'content-type': 'application/json', [SECRET_HEADER]: secret };

  const send: BackendLink['send'] = (path, body, { writes = false, slow = false } = {}) =>
    new Promise((resolve, reject) => {
      const reply: Reply = { status: 0, headers: {}, body: '' };
      const chunks: Buffer[] = [];
      let left = false;
      const fail = (cause: Error) => reject(unanswered(cause, writes && left));
      pool.dispatch(
        {
          method: 'POST',
          path,
          headers,
          body: JSON.stringify(body),
          headersTimeout: slow ? SLOW_WAIT_MS : WAIT_MS,
          bodyTimeout: WAIT_MS,
        },
        {
          // Called just before the request is put on an open connection.
          onConnect() {
            left = true;
          },
          onHeaders(status, raw) {
            reply.status = status;
            for (let index = 0; index < raw.length; index += 2) {
              reply.headers[String(raw[index]).toLowerCase()] = String(raw[index + 1]);
            }
            return true;
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete() {
            // Anything else is the page of a proxy in between, which says nothing of what the backend did.
            if (!reply.headers['content-type']?.startsWith('application/json'))
              fail(new Error(`HTTP ${reply.status}`));
            else resolve({ ...reply, body: Buffer.concat(chunks) });
          },
          onError: fail,
        },
      );
    });
  return { send, close: () => pool.destroy() };
}
