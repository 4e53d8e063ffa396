import { createLoad, newCarrier } from '@testing/company';
import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

test("a supervisor lists the organization's accepted warnings, the latest first, by rule and by time", async () => {
  const [{ dispatcher, supervisor, draft }, other] = [await newCarrier(stack), await newCarrier(stack)];
  await createLoad(other.dispatcher, other.draft({ quantity: 100 }));
  for (const order of [{ quantity: 100 }, { days: 7 }, { days: -2 }, { quantity: 200 }])
    await createLoad(dispatcher, draft(order));
  const numbers = async (filter) =>
    (await supervisor.listAcknowledgedWarnings(filter)).items.map(({ load_number }) => load_number);

  const { items, next_cursor: cursor } = await supervisor.listAcknowledgedWarnings({ limit: 2 });
  expect(items).toMatchObject([
    { load_number: 'L-1004', actor: { name: 'dispatcher key' }, via: 'api' },
    { load_number: 'L-1003', acknowledged_warnings: [{ rule: 'window_past' }] },
  ]);
  expect(await numbers({ cursor })).toEqual(['L-1001']);
  expect(await numbers({ rule: 'quantity_unusual' })).toEqual(['L-1004', 'L-1001']);
  expect(await numbers({ from: items[1].at, to: items[0].at })).toEqual(['L-1003']);
});
