import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { errorBody, refusals, serviceFailures } from './errors.ts';

const rows = readFileSync('docs/errors.md', 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('| `'))
  .map((line) => line.slice(2, -2).replaceAll('`', '').split(' | '));
const isStatus = (cell) => /^\d{3}$/.test(cell);

test('docs/errors.md gives every kind with its code and status', () => {
  const kinds = rows
    .filter(([, , status]) => isStatus(status))
    .map(([kind, code, status]) => [kind, { code, status: Number(status) }]);
  expect(Object.fromEntries(kinds)).toEqual(refusals);
});

test('docs/errors.md gives every technical failure with its status and message', () => {
  const codes = rows
    .filter(([, status]) => isStatus(status))
    .map(([code, status, message]) => [code, { status: Number(status), message }]);
  expect(Object.fromEntries(codes)).toEqual(serviceFailures);
});

test('docs/errors.md explains every field of an error', () => {
  expect(rows.map(([name]) => name)).toEqual(expect.arrayContaining(Object.keys(errorBody.shape)));
});
