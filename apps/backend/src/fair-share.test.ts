import { newCarrier } from '@testing/company';
import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';
import { LINES } from './fair-share.ts';

const stack = await startStack({ ULLAGE_RATE_LIMIT: '60' });
afterAll(stack.stop);

const get = (path, key) => fetch(`${stack.url}/api/${path}`, { headers: { 'x-api-key': key } });

test('a caller past the rate limit is told how long to wait, and others are not held', async () => {
  const { keys } = await stack.organization();
  const replies = await Promise.all(Array.from({ length: 61 }, () => get('sites', keys.viewer)));
  const [refused, ...others] = replies.filter(({ ok }) => !ok);
  expect([refused.status, others]).toEqual([429, []]);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(1);
  expect((await refused.json()).error).toMatchObject({ code: 'capacity_exceeded', retryable: true });
  expect((await get('sites', keys.admin)).status).toBe(200);
});

test("an organization's full line refuses its next bulk request, and nothing else", async () => {
  const [busy, other] = [await newCarrier(stack), await newCarrier(stack)];
  const { running, waiting } = LINES.bulk;
  let release = () => {};
  stack.backend.writing.set(
    busy.id,
    new Promise((resolve) => {
      release = resolve;
    }),
  );
  const table = (row) => ({
    columns: [{ header: 'Code', field: 'code' }],
    rows: [{ row: 2, cells: [`C-${row}`] }],
  });
  const sent = Array.from({ length: running + waiting + 1 }, (_, row) =>
    busy.admin.importRecords({ kind: 'tractors', table: table(row) }).catch((error) => error),
  );

  expect(await Promise.race(sent)).toMatchObject({
    status: 503,
    body: { code: 'capacity_exceeded', retryable: true },
  });
  expect((await get('exports/loads', busy.keys.viewer)).headers.get('retry-after')).toBe('1');
  expect((await get('loads', busy.keys.viewer)).status).toBe(200);
  expect((await get('exports/loads', other.keys.viewer)).status).toBe(200);
  release();
  await Promise.all(sent);
  expect((await busy.viewer.listTractors({})).items).toHaveLength(running + waiting);
});
