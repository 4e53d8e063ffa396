import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);
const { admin, keys } = await stack.organization();

async function post(path, body, headers = { 'x-api-key': keys.admin }) {
  const reply = await fetch(`${stack.url}/api/${path}`, { method: 'POST', headers, body });
  const { error } = await reply.json();
  expect(error).toMatchObject({ retryable: false, request_id: reply.headers.get('x-request-id') });
  return { status: reply.status, ...error };
}

test.each([
  ['broken JSON', '{"name": ', { status: 400, kind: 'VALIDATION' }],
  ['a list', '[]', { status: 422, kind: 'VALIDATION' }],
  ['no body', undefined, { status: 422, kind: 'MISSING_FIELD', field: 'name' }],
  ['a blank name', '{"name": "  "}', { status: 422, kind: 'MISSING_FIELD', field: 'name' }],
  ['a wrong type', '{"name": 7}', { status: 422, kind: 'VALIDATION', field: 'name' }],
  ['a misspelt field', '{"nmae": "Oak"}', { status: 422, kind: 'VALIDATION', field: 'nmae' }],
  ['a NUL', '{"name": "O\\u0000k"}', { status: 422, kind: 'VALIDATION', field: 'name' }],
  ['half a surrogate pair', '{"name": "\\ud800"}', { status: 422, kind: 'VALIDATION', field: 'name' }],
  ['an unknown zone', '{"name": "Oak", "timezone": "Mars"}', { status: 422, field: 'timezone' }],
  [
    'a number past its bound',
    '{"name": "Oak", "lat": 91}',
    { kind: 'OUT_OF_RANGE', extra: { min: -90, max: 90 } },
  ],
  [
    'deep nesting',
    `{"name": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
    { status: 422, kind: 'OUT_OF_RANGE' },
  ],
  ['an oversized body', JSON.stringify({ name: 'x'.repeat(2 ** 20) }), { status: 413, kind: 'OUT_OF_RANGE' }],
])('%s gets the one error shape, and writes nothing', async (_, body, expected) => {
  expect(await post('sites', body)).toMatchObject({ code: 'invalid_input', ...expected });
  expect((await admin.listSites({})).items).toEqual([]);
});

test.each([
  [{}, 401, 'AUTH_REQUIRED'],
  [{ 'x-api-key': 'ull_wrong' }, 401, 'AUTH_REQUIRED'],
  [{ 'x-api-key': keys.admin, authorization: 'Bearer anything' }, 400, 'AUTH_AMBIGUOUS'],
  [{ 'x-api-key': keys.supervisor }, 403, 'FORBIDDEN'],
])('a credential that will not do is refused (%#)', async (headers, status, kind) => {
  expect(await post('sites', '{"name": "Oak"}', headers)).toMatchObject({ status, kind });
});

test('an unknown route and a broken address get it too', async () => {
  expect(await post('nothing', '{}')).toMatchObject({ status: 404, kind: 'REF_NOT_FOUND' });
  expect(await post('loads/%E0%A4/preview', '{}')).toMatchObject({ status: 400, kind: 'VALIDATION' });
});
