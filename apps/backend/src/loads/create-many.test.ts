import { newCarrier } from '@testing/company';
import { failureOf, startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

async function send({ keys }, body) {
  const reply = await fetch(`${stack.url}/api/loads/bulk`, {
    method: 'POST',
    headers: { 'x-api-key': keys.dispatcher },
    body: JSON.stringify(body),
  });
  return { status: reply.status, ...(await reply.json()) };
}

test('a bad item fails alone, and each item has its result', async () => {
  const carrier = await newCarrier(stack);
  const { dispatcher, draft } = carrier;
  const loads = [draft({ days: 2 }), draft({ days: 5 }), null, draft({ days: 8 })];
  loads[1].assignments[0].site_id = 'nowhere';
  const { results, confirm_token } = await dispatcher.validateLoads({ loads });
  expect(results.map(({ errors }) => errors.length)).toEqual([0, 1, 1, 0]);

  expect(await send(carrier, { loads, confirm_token })).toMatchObject({
    status: 207,
    success_count: 2,
    total_count: 4,
    created: [
      { index: 0, number: 'L-1001' },
      { index: 3, number: 'L-1002' },
    ],
    errors: [
      { index: 1, kind: 'REF_NOT_FOUND', field: 'assignments[0].site_id' },
      { index: 2, kind: 'MISSING_FIELD' },
    ],
  });
});

test('two items cannot each claim the same room, and one left off the list fails alone', async () => {
  const carrier = await newCarrier(stack);
  const { dispatcher, draft, diesel } = carrier;
  const loads = [draft(), draft({ quantity: 4500 }), draft({ into: diesel, quantity: 100 })];
  const { results, confirm_token } = await dispatcher.validateLoads({ loads });
  expect(results.map(({ warnings }) => warnings.map(({ rule }) => rule))).toEqual([
    [],
    ['tank_overfill'],
    ['quantity_unusual'],
  ]);

  expect(await failureOf(dispatcher.createLoads({ loads, confirm_token }))).toMatchObject({
    kind: 'WARNINGS_UNACKNOWLEDGED',
  });
  expect(await dispatcher.createLoads({ loads, confirm_token, acknowledge_warnings: [2] })).toMatchObject({
    created: [{ index: 0 }, { index: 2 }],
    errors: [{ index: 1, kind: 'WARNINGS_UNACKNOWLEDGED' }],
  });
});

test('an item that meets a fresh warning fails alone', async () => {
  const { dispatcher, draft, diesel } = await newCarrier(stack);
  const loads = [draft(), draft({ into: diesel })];
  const { confirm_token } = await dispatcher.validateLoads({ loads });
  await dispatcher.createReading({ tank_id: diesel.id, volume: 8000, read_at: new Date().toISOString() });
  expect(await dispatcher.createLoads({ loads, confirm_token, acknowledge_warnings: true })).toMatchObject({
    success_count: 1,
    errors: [{ index: 1, extra: { warnings: [{ rule: 'tank_overfill' }] } }],
  });
});

test('retries that race share the chunks, and all get the one result', async () => {
  const carrier = await newCarrier(stack);
  const { dispatcher, draft } = carrier;
  const loads = Array.from({ length: 700 }, (_, index) => draft({ days: 2 + 2 * index }));
  const { confirm_token, idempotency_key } = await dispatcher.validateLoads({ loads });
  const results = await Promise.all([1, 2, 3].map(() => send(carrier, { loads, confirm_token })));

  expect(results[0]).toMatchObject({ status: 200, success_count: 700, errors: [] });
  expect(results.slice(1)).toEqual([results[0], results[0]]);
  expect((await dispatcher.listLoads({ limit: 2000 })).items).toHaveLength(700);
  expect(await dispatcher.getOperation({ key: idempotency_key })).toMatchObject({
    state: 'written',
    answer: { success_count: 700 },
  });
});

test('more than 10,000 loads are refused', async () => {
  const { dispatcher } = await stack.organization();
  expect(await failureOf(dispatcher.validateLoads({ loads: Array(10_001).fill({}) }))).toMatchObject({
    kind: 'OUT_OF_RANGE',
    field: 'loads',
    extra: { max: 10_000 },
  });
});
