import { refusal, type UllageError } from '@ullage/contract/errors';
import { MAX_BULK_LOADS } from '@ullage/contract/gate';
import { MAX_ROWS } from '@ullage/contract/imports';
import * as z from 'zod';

export const BODY_BYTES = 1024 * 1024;
export const BULK_BODY_BYTES = 32 * BODY_BYTES;
export const MAX_DEPTH = 32;
export const MAX_VALUES = 2_000_000;

export const bodyTooLarge = (limit: number): UllageError =>
  refusal('OUT_OF_RANGE', `The body is larger than ${limit / 2 ** 20} MB.`, {
    status: 413,
    hint: 'Send it in parts.',
    extra: { min: 0, max: limit },
  });

export const tooManyValues = (): UllageError =>
  refusal(
    'OUT_OF_RANGE',
    `The values in a request may number ${MAX_VALUES.toLocaleString('en-US')} at most.`,
    {
      hint: 'Send it in parts.',
      extra: { min: 0, max: MAX_VALUES },
    },
  );

export const TOO_MANY_VALUES = 'entity.too.many.values';
const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** For a body reader's `verify`. Once parsed, millions of tiny values would take many times their bytes. */
export function countValues(_request: unknown, _response: unknown, json: Buffer): void {
  if (json.length <= MAX_VALUES) return;
  let values = 0;
  let inText = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === BACKSLASH) at++;
    else if (byte === QUOTE) inText = !inText;
    else if (inText || (byte !== COMMA && byte !== BRACKET && byte !== BRACE)) continue;
    else if (++values > MAX_VALUES) throw Object.assign(new Error(), { type: TOO_MANY_VALUES });
  }
}

/** Refuses a shape that would be slow to check, before any schema sees it. */
export function refuseOversized(input: unknown): void {
  const path: (string | number)[] = [];

  function refuse(what: string, max: number): never {
    const field = z.core.toDotPath(path).slice(0, 200);
    throw refusal('OUT_OF_RANGE', `${what} ${max.toLocaleString('en-US')} at most.`, {
      field,
      extra: { min: 0, max },
    });
  }
  function walk(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    if (path.length >= MAX_DEPTH) refuse('The levels of nesting may number', MAX_DEPTH);
    const keys = Array.isArray(value) ? value : Object.keys(value);
    const most = path.at(-1) === 'rows' ? MAX_ROWS : MAX_BULK_LOADS;
    if (keys.length > most) refuse('The items of a list may number', most);
    for (let index = 0; index < keys.length; index++) {
      const key = keys === value ? index : keys[index];
      path.push(key);
      walk((value as Record<string, unknown>)[key]);
      path.pop();
    }
  }
  walk(input);
}
