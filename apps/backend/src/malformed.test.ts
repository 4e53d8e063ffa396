import { attempt, furnish, placesIn, withValue } from '@testing/every-operation';
import { startStack } from '@testing/stack';
import { errorBody } from '@ullage/contract/errors';
import { operationNames, operations } from '@ullage/contract/operations';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);
const { keys, inputs } = await furnish(stack);
const runs = { seed: Number(process.env.FUZZ_SEED ?? 8), numRuns: Number(process.env.FUZZ_RUNS ?? 25) };

async function expectSoundAnswer(name, input) {
  const { status, text } = await attempt(stack.url, keys.admin, name, input);
  // An e-mail with no text is kept as a failed run, for a supervisor to see.
  if (name === 'startRunFromEmail' && text.includes('missing_binding')) return;
  expect(status, text).toBeLessThan(500);
  if (status < 400) return;
  const { message, hint } = errorBody.parse(JSON.parse(text).error);
  expect(`${message} ${hint}`).not.toMatch(
    /\w+Error|\n\s+at |SQLITE|Invalid input|is not a function|\[object /,
  );
}

const awkward = fc.oneof(
  fc.constantFrom(undefined, null, '', ' ', [], {}, [[]], [null], true, 0, -1, 0.05, 2 ** 31, 2 ** 53, 1e308),
  fc.constantFrom(
    'a\0b',
    '__proto__',
    'constructor',
    "' or 1=1 --",
    '%',
    '\\',
    '"',
    '=1+1',
    'x'.repeat(5000),
  ),
  fc.constantFrom(
    '0000-01-01',
    '9999-12-31',
    '2027-02-30T10:00',
    '0001-01-01T00:00:00Z',
    '9999-12-31T23:59:59-12:00',
  ),
  fc.string({ unit: 'binary' }),
  fc.jsonValue({ maxDepth: 2 }),
);

test.each(operationNames)('%s never fails on a malformed input', async (name) => {
  const { input: schema, password } = operations[name];
  const input = inputs[name] ?? {};
  const fields = [...Object.keys(schema.shape), 'unknown'].map((field) => [field]);
  const places = fc.constantFrom(...fields, ...placesIn(input).map(([path]) => path));
  await fc.assert(
    fc.asyncProperty(places, awkward, (path, value) =>
      expectSoundAnswer(name, withValue(input, path, value)),
    ),
    { ...runs, ...(password && { numRuns: 4 }) },
  );
});

/** The bytes with a few of them changed, and perhaps cut short. */
const damaged = (bytes) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 4 }),
      fc.nat(bytes.length * 4),
    )
    .map(([changes, length]) =>
      Object.assign(Buffer.from(bytes), Object.fromEntries(changes)).subarray(0, length).toString('base64'),
    );

test.each(['csv', 'xlsx'])('a damaged %s file is read or refused', async (format) => {
  const reply = await fetch(`${stack.url}/api/exports/loads?format=${format}`, {
    headers: { 'x-api-key': keys.admin },
  });
  const files = damaged(Buffer.from(await reply.arrayBuffer()));
  const kinds = fc.constantFrom('loads', 'loads', 'tanks', 'readings');
  await fc.assert(
    fc.asyncProperty(files, kinds, (file, kind) => expectSoundAnswer('readImport', { file, kind })),
    { ...runs, numRuns: runs.numRuns * 3 },
  );
});

test('a jumbled message or a damaged e-mail is read or refused', async () => {
  const words =
    '5000 8.5k 99999999999 gal regular dsl Maple 0042 tank 1 tomorrow 2/30 13/13/13 25pm by not , ? > \n';
  const jumbles = fc.array(
    fc.oneof(fc.constantFrom(...words.split(' ')), fc.string({ unit: 'binary', maxLength: 3 })),
  );
  const email = Buffer.from(
    'From: a@example.com\r\nDate: Mon, 7 Jun 2027 08:00 -0500\r\nContent-Type: text/html\r\n\r\n<p>5000 regular Maple',
  );
  await fc.assert(
    fc.asyncProperty(jumbles, damaged(email), async (parts, file) => {
      await expectSoundAnswer('startRun', { payload: { text: parts.join(' ') } });
      await expectSoundAnswer('startRunFromEmail', { file });
    }),
    { ...runs, numRuns: runs.numRuns * 2 },
  );
});
