export interface Reply {
  status: number;
  retryAfter?: string;
}

/** Only an answer that finished, and asks for patience, may be tried again. */
export const asksForPatience = ({ status }: Reply): boolean => [429, 500, 502, 503, 529].includes(status);

/** Milliseconds to wait after the nth attempt: doubling with jitter, and never less than Retry-After asks. */
export function delayAfter(attempt: number, firstMs: number, retryAfter = ''): number {
  const backoff = firstMs * 2 ** (attempt - 1) * (0.5 + Math.random() / 2);
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Math.max(backoff, asked || 0);
}
