import { customAlphabet } from 'nanoid';

const random = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 8);
let last = 0;

/** Ids rise with time, so that indexes grow at one end and records list in the order in which they were added. */
export function newId(): string {
  last = Math.max(last + 1, Date.now() * 1000);
  return last.toString(36).padStart(11, '0') + random();
}
