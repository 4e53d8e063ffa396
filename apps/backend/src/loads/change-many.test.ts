import { changeLoad, createLoad, dayAhead, moveLoad, newCarrier } from '@testing/company';
import { failureOf, startStack } from '@testing/stack';
import { draftOf } from '@ullage/dispatch/life-cycle';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const allTo = (to, loads) => loads.map(({ id }) => ({ id, change: { action: 'transition', to } }));
const kindsOf = ({ errors }) => errors.map(({ index, kind }) => [index, kind]);

async function changeAll(client, changes, acknowledge_warnings = true) {
  const { confirm_token } = await client.previewChanges({ changes });
  return client.executeChanges({ changes, confirm_token, acknowledge_warnings });
}

async function createAll(client, loads) {
  const { confirm_token } = await client.validateLoads({ loads });
  return (await client.createLoads({ loads, confirm_token, acknowledge_warnings: true })).created;
}

test('of ten loads, three of them cancelled, seven are dispatched, and each refusal says what is allowed', async () => {
  const { dispatcher, draft, crew } = await newCarrier(stack);
  const drafts = Array.from({ length: 10 }, (_, index) => draft({ ...crew, days: 2 + 2 * index }));
  const loads = await createAll(dispatcher, drafts);
  for (const index of [1, 4, 9]) await moveLoad(dispatcher, loads[index], 'cancelled');

  const result = await changeAll(dispatcher, allTo('dispatched', loads));
  expect(result).toMatchObject({ success_count: 7, total_count: 10 });
  expect(result.changed.map(({ index }) => index)).toEqual([0, 2, 3, 5, 6, 7, 8]);
  const extra = { status: 'cancelled', allowed_transitions: ['planned'] };
  expect(result.errors).toMatchObject([1, 4, 9].map((index) => ({ index, kind: 'CONFLICT_STATE', extra })));
  expect((await dispatcher.listLoads({ status: 'dispatched' })).items).toHaveLength(7);
});

test("loads dispatched together get their driver's free times one after another", async () => {
  const { dispatcher, draft, crew } = await newCarrier(stack);
  const loads = await createAll(
    dispatcher,
    [1000, 1100, 1200].map((quantity) => draft({ ...crew, quantity })),
  );
  expect((await changeAll(dispatcher, allTo('dispatched', loads), false)).errors).toEqual([]);
  const { items } = await dispatcher.listLoads({});
  expect(items.map(({ start_at }) => start_at.slice(11, 16))).toEqual(['05:00', '07:00', '09:00']);
});

test('a warning that is not acknowledged fails its load alone, and one that is stays in its history', async () => {
  const { dispatcher, draft, crew } = await newCarrier(stack);
  const loads = await createAll(
    dispatcher,
    [1000, 1100, 1200].map((quantity) => draft({ quantity })),
  );
  const changes = (await dispatcher.listLoads({})).items.map((load) => ({
    id: load.id,
    change: {
      action: 'edit',
      version: 1,
      load: { ...draftOf(load), ...crew, start_at: `${dayAhead(5)}T06:00` },
    },
  }));
  expect(await failureOf(changeAll(dispatcher, changes, false))).toMatchObject({
    kind: 'WARNINGS_UNACKNOWLEDGED',
  });

  expect(kindsOf(await changeAll(dispatcher, changes, [1]))).toEqual([[2, 'WARNINGS_UNACKNOWLEDGED']]);
  const { items } = await dispatcher.listLoadHistory({ id: loads[1].id });
  expect(items[1].acknowledged_warnings[0].rule).toBe('double_booked');
});

test('what changed after the preview is not touched, even where that made the step possible', async () => {
  const { dispatcher, draft } = await newCarrier(stack);
  const loads = await createAll(
    dispatcher,
    [2, 4, 6].map((days) => draft({ days })),
  );
  await moveLoad(dispatcher, loads[1], 'cancelled');
  const changes = allTo('on_hold', loads);
  const { confirm_token } = await dispatcher.previewChanges({ changes });
  await changeLoad(dispatcher, loads[0].id, { action: 'edit', version: 1, load: draft({ days: 3 }) });
  await moveLoad(dispatcher, loads[1], 'planned');

  const result = await dispatcher.executeChanges({ changes, confirm_token });
  expect(kindsOf(result)).toEqual([
    [0, 'STALE_VERSION'],
    [1, 'STALE_VERSION'],
  ]);
  expect(await failureOf(dispatcher.executeChanges({ changes, confirm_token }))).toMatchObject({
    kind: 'TOKEN_EXPIRED',
  });
});

test("an unknown id, another organization's and a malformed change each fail alone, and a repeat is refused", async () => {
  const [{ dispatcher, draft }, other] = [await newCarrier(stack), await newCarrier(stack)];
  const [good, bad] = await createAll(dispatcher, [draft(), draft({ days: 9 })]);
  const theirs = await createLoad(other.admin, other.draft());
  const changes = [...allTo('on_hold', [{ id: 'nothing' }, theirs, good]), ...allTo('parked', [bad])];

  const result = await changeAll(dispatcher, changes);
  expect(kindsOf(result)).toEqual([
    [0, 'REF_NOT_FOUND'],
    [1, 'REF_NOT_FOUND'],
    [3, 'VALIDATION'],
  ]);
  expect((await other.admin.getLoad({ id: theirs.id })).status).toBe('planned');
  const twice = dispatcher.previewChanges({ changes: allTo('cancelled', [good, good]) });
  expect(await failureOf(twice)).toMatchObject({ kind: 'VALIDATION', field: 'changes[1].id' });
});

test('a supervisor reconciles many at once, apart from those whose gallons are only assumed', async () => {
  const { admin, dispatcher, draft, crew, regular } = await newCarrier(stack);
  const loads = await createAll(
    admin,
    [2, 4].map((days) => draft({ ...crew, days })),
  );
  for (const to of ['dispatched', 'loaded', 'delivered']) await changeAll(admin, allTo(to, loads));
  await changeLoad(admin, loads[0].id, {
    action: 'record',
    version: 4,
    bol: { number: '7001', products: [{ product_id: regular.product_id, gross: 5000 }] },
    drops: [{ assignment: 0, line_item: 0, dropped: 5000 }],
  });

  const changes = allTo('reconciled', loads);
  expect(kindsOf(await changeAll(dispatcher, changes))).toEqual([
    [0, 'FORBIDDEN'],
    [1, 'FORBIDDEN'],
  ]);
  expect(await changeAll(admin, changes)).toMatchObject({
    changed: [{ index: 0 }],
    errors: [{ index: 1, field: 'bol' }],
  });
});

test('past one commit, each load still meets its own version, and the result can be read again', async () => {
  const { dispatcher, draft } = await newCarrier(stack);
  const loads = await createAll(
    dispatcher,
    Array.from({ length: 300 }, (_, index) => draft({ days: 2 + index })),
  );
  await moveLoad(dispatcher, loads[260], 'on_hold', 'planned');
  await moveLoad(dispatcher, loads[270], 'cancelled');
  const changes = allTo('on_hold', loads);
  const { confirm_token, idempotency_key: key } = await dispatcher.previewChanges({ changes });

  const answer = await dispatcher.executeChanges({ changes, confirm_token });
  expect(kindsOf(answer)).toEqual([[270, 'CONFLICT_STATE']]);
  expect(await dispatcher.getOperation({ key })).toEqual({ state: 'written', answer });
});
