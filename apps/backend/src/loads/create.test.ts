import { createLoad, dayAhead, newCarrier } from '@testing/company';
import { clientFor, failureOf, startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const post = (url, key, body, headers = {}) =>
  fetch(`${url}/api/loads`, {
    method: 'POST',
    headers: { 'x-api-key': key, ...headers },
    body: JSON.stringify(body),
  });

test('a good load has no warnings, and is stored with its number and names', async () => {
  const { dispatcher, draft, crew } = await newCarrier(stack);
  const load = draft({ ...crew, reference: 'PO-7' });
  const { errors, warnings, confirm_token } = await dispatcher.validateLoad({ load });
  expect([errors, warnings]).toEqual([[], []]);

  const created = await dispatcher.createLoad({ load, confirm_token });
  expect(created).toMatchObject({
    number: 'L-1001',
    status: 'planned',
    version: 1,
    allowed_transitions: ['dispatched', 'on_hold', 'cancelled'],
    driver_name: 'Luis Peña',
    assignments: [
      { site_name: 'Maple Street Market', line_items: [{ product_name: 'Regular 87', quantity: 5000 }] },
    ],
  });
  expect(created.assignments[0].window_start).toMatch(new RegExp(`^${dayAhead(5)}T06:00:00-0[56]:00$`));
  expect(await dispatcher.getLoad({ id: created.id })).toEqual(created);
});

test('validation reports every finding at once, and gives no token with errors', async () => {
  const { dispatcher, draft, product } = await newCarrier(stack);
  const load = draft({ driver_id: 'nobody', quantity: null, colour: 'red' });
  load.assignments[0].line_items[0].product_id = product('ULSD').id;
  const verdict = await dispatcher.validateLoad({ load });
  expect(verdict.confirm_token).toBeUndefined();
  expect(Object.fromEntries(verdict.errors.map(({ field, kind }) => [field, kind]))).toEqual({
    colour: 'VALIDATION',
    driver_id: 'REF_NOT_FOUND',
    'assignments[0].line_items[0].quantity': 'MISSING_FIELD',
    'assignments[0].line_items[0].product_id': 'VALIDATION',
  });
});

test('twenty racing retries make one load, and all get its answer', async () => {
  const { dispatcher, draft, keys } = await newCarrier(stack);
  const load = draft();
  const { confirm_token } = await dispatcher.validateLoad({ load });
  const replies = await Promise.all(
    Array.from({ length: 20 }, () => post(stack.url, keys.dispatcher, { load, confirm_token })),
  );

  expect(replies.map(({ status }) => status)).toEqual(Array(20).fill(201));
  expect(replies.filter(({ headers }) => headers.get('idempotent-replayed') === 'true')).toHaveLength(19);
  expect(new Set(await Promise.all(replies.map((reply) => reply.text()))).size).toBe(1);
  expect((await dispatcher.listLoads({})).items).toHaveLength(1);
});

test('a key repeats with a fresh token after a restart, and is never judged against its own load', async () => {
  const { dispatcher, draft, keys } = await newCarrier(stack);
  const load = draft();
  const { confirm_token } = await dispatcher.validateLoad({ load });
  const first = await (
    await post(stack.url, keys.dispatcher, { load, confirm_token }, { 'idempotency-key': 'k' })
  ).json();

  const restarted = clientFor(await stack.anotherBff(), keys.dispatcher);
  const again = await restarted.validateLoad({ load, idempotency_key: 'k' });
  expect(again).toMatchObject({ warnings: [], already_created: first });
  expect(await restarted.createLoad({ load, confirm_token: again.confirm_token })).toEqual(first);
});

test('a key cannot be used for another payload, but a refusal does not use one up', async () => {
  const { admin, dispatcher, draft, regular } = await newCarrier(stack);
  const create = async (load, before) => {
    const { confirm_token } = await dispatcher.validateLoad({ load });
    await before?.();
    return dispatcher.createLoad({ load, confirm_token, idempotency_key: 'k' });
  };
  const tagged = await failureOf(
    create(draft(), () => admin.updateTank({ id: regular.id, red_tagged: true })),
  );
  expect(tagged).toMatchObject({ kind: 'VALIDATION', field: 'assignments[0].line_items[0].tank_id' });

  await admin.updateTank({ id: regular.id, red_tagged: false });
  await create(draft({ days: 8 }));
  expect(await failureOf(create(draft({ days: 12 })))).toMatchObject({ kind: 'KEY_REUSED', status: 422 });
});

test('of two people claiming the same room in a tank, the second is shown the new warning', async () => {
  const { dispatcher, supervisor, draft, regular } = await newCarrier(stack);
  await dispatcher.createReading({ tank_id: regular.id, volume: 2000, read_at: new Date().toISOString() });
  const people = [dispatcher, supervisor];
  const loads = [draft({ quantity: 5000 }), draft({ quantity: 4000 })];
  const verdicts = await Promise.all(
    people.map((person, index) => person.validateLoad({ load: loads[index] })),
  );
  expect(verdicts.flatMap(({ warnings }) => warnings)).toEqual([]);

  const save = (index, { confirm_token }) =>
    people[index].createLoad({ load: loads[index], confirm_token, acknowledge_warnings: true });
  const outcomes = await Promise.allSettled(verdicts.map((verdict, index) => save(index, verdict)));
  const loser = outcomes.findIndex(({ status }) => status === 'rejected');
  expect((await dispatcher.listLoads({})).items).toHaveLength(1);
  const { kind, extra } = outcomes[loser].reason.body;
  expect(kind).toBe('WARNINGS_UNACKNOWLEDGED');
  expect(extra.warnings).toMatchObject([{ rule: 'tank_overfill', extra: { over: 2000 } }]);

  const { id } = await save(loser, extra);
  const [entry] = (await dispatcher.listLoadHistory({ id })).items;
  expect(entry).toMatchObject({
    action: 'create',
    via: 'api',
    acknowledged_warnings: [{ rule: 'tank_overfill' }],
  });
});

test.each([
  [100, 'created'],
  [101, 'WARNINGS_UNACKNOWLEDGED'],
])('an acknowledged overfill that has grown by %i gallons is %s', async (growth, outcome) => {
  const { dispatcher, draft, regular } = await newCarrier(stack);
  const read_at = new Date().toISOString();
  await dispatcher.createReading({ tank_id: regular.id, volume: 5000, read_at });
  const load = draft();
  const { confirm_token } = await dispatcher.validateLoad({ load });
  await dispatcher.createReading({ tank_id: regular.id, volume: 5000 + growth, read_at });
  const saving = dispatcher.createLoad({ load, confirm_token, acknowledge_warnings: true });
  expect(
    await saving.then(
      () => 'created',
      ({ body }) => body.kind,
    ),
  ).toBe(outcome);
});

test('loads made at once get numbers of their own, without gaps', async () => {
  const { dispatcher, draft } = await newCarrier(stack);
  const loads = await Promise.all(
    Array.from({ length: 12 }, (_, index) => createLoad(dispatcher, draft({ days: 3 * index + 2 }))),
  );
  expect(loads.map(({ number }) => number).sort()).toEqual(loads.map((_, index) => `L-${1001 + index}`));
});
