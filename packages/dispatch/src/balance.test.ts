import { expect, test } from 'vitest';
import { balancesOf } from './balance.ts';

const load = (lifts, ...lines) => ({
  bol: { products: lifts.map((gross) => ({ product_id: 'ulsd', gross })) },
  assignments: lines.map((line) => ({ line_items: [{ product_id: 'ulsd', quantity: 1000, ...line }] })),
});

test('a product is summed over its lifts and its stops, without drift', () => {
  expect(
    balancesOf(load([1000.1, 1000.2], { dropped: 1000.1 }, { dropped: 900.1, retained: 100.1 }), 0),
  ).toEqual([
    {
      product_id: 'ulsd',
      planned: 2000,
      lifted: 2000.3,
      dropped: 1900.2,
      retained: 100.1,
      difference: 0,
      within: true,
    },
  ]);
});

test('a difference right at the tolerance is within it', () => {
  expect(balancesOf(load([220], { dropped: 218.9 }), 0.5)).toMatchObject([{ within: true }]);
  expect(balancesOf(load([220], { dropped: 218.8 }), 0.5)).toMatchObject([{ within: false }]);
});
