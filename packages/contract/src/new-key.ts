/** An idempotency key or a request id. `crypto.randomUUID` needs HTTPS or localhost, and a yard may have neither. */
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');
