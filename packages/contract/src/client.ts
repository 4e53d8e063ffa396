import { errorBody, serviceFailure, UllageError } from './errors.ts';
import { newKey } from './new-key.ts';
import type { Download } from './operations/operation.ts';
import { type Input, type OperationName, type Output, operationNames, operations } from './operations.ts';

export interface CallOptions {
  signal?: AbortSignal;
}

/** One method an operation. Each resolves to its output, or rejects with an UllageError. */
export type Client = {
  [Name in OperationName]: (
    input: Input<Name>,
    options?: CallOptions,
  ) => Promise<Output<Name> extends Download ? Blob : Output<Name>>;
};

export interface ClientOptions {
  /** Empty in a browser, for the page's own origin. */
  url?: string;
  headers?: Record<string, string>;
}

/** The HTTP request that carries an operation's input. */
export function requestFor(
  name: OperationName,
  input: object,
): { method: string; path: string; body?: string } {
  const { method, path: pattern } = operations[name];
  const rest: Record<string, unknown> = { ...input };
  const path = pattern.replace(/:(\w+)/g, (_, key: string) => {
    const value = String(rest[key]);
    delete rest[key];
    return encodeURIComponent(value);
  });
  if (method !== 'GET') return { method, path, body: JSON.stringify(rest) };
  const query = Object.entries(rest).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, String(value)]],
  );
  return { method, path: query.length > 0 ? `${path}?${new URLSearchParams(query)}` : path };
}

/** With no answer in our own shape, only a request that changes nothing is known to be harmless. */
function unanswered(name: OperationName, request_id: string, cause: unknown): UllageError {
  const { effect } = operations[name];
  return effect === 'read' || effect === 'check'
    ? serviceFailure('dependency_failure', { retryable: true, location: 'network', request_id, cause })
    : serviceFailure('uncertain_effect', { retryable: false, location: 'network', request_id, cause });
}

export function createClient({ url = '', headers }: ClientOptions = {}): Client {
  async function call(name: OperationName, input: object, { signal }: CallOptions = {}): Promise<unknown> {
    const { path, ...request } = requestFor(name, input);
    // Made here, so that a request whose answer is lost can still be found in the logs.
    const request_id = newKey();
    try {
      const response = await fetch(url + path, {
        ...request,
        headers: { 'content-type': 'application/json', 'x-request-id': request_id, ...headers },
        signal,
      });
      if (response.status === 204) return undefined;
      if (response.ok && operations[name].download) return await response.blob();
      const body = await response.json();
      // A failed run answers with its result, under the status of its error.
      if (response.ok || body.execution) return body;
      throw new UllageError(errorBody.parse(body.error), response.status);
    } catch (error) {
      throw error instanceof UllageError ? error : unanswered(name, request_id, error);
    }
  }

  const methods = operationNames.map((name) => [name, call.bind(null, name)]);
  return Object.fromEntries(methods) as Client;
}
