import { changeLoad, createLoad, moveLoad, newCarrier } from '@testing/company';
import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

/** A load of 5,000 gallons, delivered with no paperwork yet. */
async function delivery() {
  const { supervisor, draft, crew, regular } = await newCarrier(stack);
  let load = await moveLoad(
    supervisor,
    await createLoad(supervisor, draft(crew)),
    'dispatched',
    'loaded',
    'delivered',
  );
  const change = async (fields) => {
    load = await changeLoad(supervisor, load.id, { version: load.version, ...fields });
  };
  const bol = { number: '771', products: [{ product_id: regular.product_id, gross: 5000 }] };
  const record = (dropped) =>
    change({ action: 'record', bol, drops: [{ assignment: 0, line_item: 0, dropped }] });
  const items = async (state) => (await supervisor.listReviews({ state })).items;
  return { load, change, record, items };
}

test('gallons that are assumed, or within tolerance, trouble nobody', async () => {
  const { record, items } = await delivery();
  await record(4975);
  expect([...(await items('open')), ...(await items('resolved'))]).toEqual([]);
});

test('gallons out of tolerance make one item, which follows each correction', async () => {
  const { load, record, items } = await delivery();
  await record(4800);
  await record(4900);
  const balance = { product_name: 'Regular 87', lifted: 5000, dropped: 4900, retained: 0, difference: 100 };
  expect(await items('open')).toMatchObject([
    {
      kind: 'tolerance',
      queue: 'needs_review',
      load: { id: load.id, tolerance_pct: 0.5, balances: [balance] },
    },
  ]);
});

test.each([
  ['reconciled', { action: 'transition', to: 'reconciled' }],
  ['taken back', { action: 'transition', to: 'loaded', reason: 'Wrong load.' }],
  ['corrected', { action: 'record', drops: [{ assignment: 0, line_item: 0, dropped: 4800, retained: 200 }] }],
])('the item closes when the load is %s', async (word, fields) => {
  const { change, record, items } = await delivery();
  await record(4800);
  await change(fields);
  expect(await items('open')).toEqual([]);
  expect(await items('resolved')).toMatchObject([{ verdict: { reason: expect.stringContaining(word) } }]);
});
