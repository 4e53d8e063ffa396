import { serviceFailure } from '@ullage/contract/errors';

/** Settles as the work does, or with the signal's reason, so that work which ignores it holds nobody up. */
export function unlessAborted<Value>(
  signal: AbortSignal,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    (async () => work())()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Gives the work a signal that follows the outer one, and also ends with `timeout` after so many seconds. */
export async function withDeadline<Value>(
  { seconds, location, signal }: { seconds: number; location: string; signal?: AbortSignal },
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const clock = new AbortController();
  // The other side may still be working, so nothing here says that trying again is safe.
  const timeOut = () => clock.abort(serviceFailure('timeout', { retryable: false, location }));
  const timer = setTimeout(timeOut, seconds * 1000);
  try {
    return await work(signal ? AbortSignal.any([signal, clock.signal]) : clock.signal);
  } finally {
    clearTimeout(timer);
  }
}
