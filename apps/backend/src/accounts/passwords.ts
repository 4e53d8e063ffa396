import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { refusal } from '@ullage/contract/errors';

// One of the equivalent scrypt settings that OWASP lists. Each hash names its own, so they can be raised.
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

const derive = (password: string, salt: string, cost: typeof COST) =>
  new Promise<Buffer>((resolve, reject) => {
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    scrypt(password, salt, KEY_BYTES, options, (error, key) => (error ? reject(error) : resolve(key)));
  });

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

const OUR_WORDS = ['ullage', 'dispatch', 'dispatcher', 'supervisor', 'admin', 'fuel', 'diesel'];

/** Hashes a password that a person chose, unless under a million guesses would find it. */
export async function hashChosen(password: string): Promise<string> {
  const [{ ZxcvbnFactory }, { dictionary, adjacencyGraphs }] = await Promise.all([
    import('@zxcvbn-ts/core'),
    import('@zxcvbn-ts/language-common'),
  ]);
  const { score } = new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs, maxLength: 40 }).check(
    password,
    OUR_WORDS,
  );
  if (score >= 2) return hashPassword(password);
  throw refusal('VALIDATION', 'That password is too easy to guess.', {
    field: 'password',
    hint: 'A few unrelated words make a good one.',
  });
}

/** Takes as long without a hash, so that the time does not tell who has an account. */
export async function passwordMatches(password: string, stored: string | null | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', key] = stored?.split('$') ?? [];
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
