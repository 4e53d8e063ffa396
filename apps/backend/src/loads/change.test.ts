import { changeLoad, createLoad, dayAhead, moveLoad, newCarrier } from '@testing/company';
import { failureOf, startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const step = (to, more = {}) => ({ action: 'transition', to, ...more });

async function planned() {
  const carrier = await newCarrier(stack);
  const load = await createLoad(carrier.dispatcher, carrier.draft(carrier.crew));
  const preview = (change) => carrier.dispatcher.previewChange({ id: load.id, change });
  return { ...carrier, load, id: load.id, preview };
}

test('a load goes to delivered one step at a time, and its history has each step', async () => {
  const { dispatcher, load, id } = await planned();
  expect(await moveLoad(dispatcher, load, 'dispatched', 'loaded', 'delivered')).toMatchObject({
    status: 'delivered',
    version: 4,
    allowed_transitions: ['reconciled', 'loaded'],
    gallons_assumed: true,
  });
  const { items } = await dispatcher.listLoadHistory({ id });
  expect(items.map(({ version, status, actor }) => [version, status, actor.name])).toEqual(
    ['planned', 'dispatched', 'loaded', 'delivered'].map((status, index) => [
      index + 1,
      status,
      'dispatcher key',
    ]),
  );
});

test('dispatching needs a terminal, a driver and a trailer', async () => {
  const { dispatcher, draft } = await newCarrier(stack);
  const { id } = await createLoad(dispatcher, draft());
  const { errors, confirm_token } = await dispatcher.previewChange({ id, change: step('dispatched') });
  expect(confirm_token).toBeUndefined();
  expect(errors).toMatchObject(
    ['terminal_id', 'driver_id', 'trailer_id'].map((field) => ({ field, kind: 'MISSING_FIELD' })),
  );
});

test("a load without a start gets the driver's first free time that meets its window", async () => {
  const { dispatcher, draft, crew, diesel, load } = await planned();
  const next = await createLoad(dispatcher, draft({ ...crew, into: diesel }));
  const starts = [];
  for (const each of [load, next])
    starts.push((await moveLoad(dispatcher, each, 'dispatched')).start_at.slice(0, 16));
  expect(starts).toEqual([`${dayAhead(5)}T05:00`, `${dayAhead(5)}T07:00`]);
});

test('a step that the status forbids names those that it allows', async () => {
  const { dispatcher, load, preview } = await planned();
  await moveLoad(dispatcher, load, 'dispatched', 'loaded', 'delivered');
  expect(await failureOf(preview(step('cancelled')))).toMatchObject({
    kind: 'CONFLICT_STATE',
    status: 409,
    field: 'to',
    message: 'L-1001 is delivered, so it cannot be cancelled.',
    extra: { status: 'delivered', allowed_transitions: ['reconciled', 'loaded'] },
  });
  expect(await failureOf(preview(step('reconciled')))).toMatchObject({
    kind: 'FORBIDDEN',
    message: expect.stringContaining('supervisor'),
  });
});

test('an edit shows its difference, and one of an old version gets the current load', async () => {
  const { dispatcher, draft, crew, id, preview } = await planned();
  const edit = { action: 'edit', version: 1, load: draft({ ...crew, quantity: 4000 }) };
  expect(await preview(edit)).toMatchObject({
    warnings: [],
    diff: [{ field: 'assignments[0].line_items[0].quantity', from: 5000, to: 4000 }],
  });
  const current = await changeLoad(dispatcher, id, edit);
  expect(await failureOf(preview(edit))).toMatchObject({ kind: 'STALE_VERSION', extra: { current } });
});

test('of two changes previewed at one version, only one is made', async () => {
  const { dispatcher, id, preview } = await planned();
  const changes = [step('on_hold'), step('cancelled')];
  const previews = await Promise.all(changes.map(preview));
  const outcomes = await Promise.allSettled(
    changes.map((change, index) =>
      dispatcher.executeChange({ id, change, confirm_token: previews[index].confirm_token }),
    ),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await dispatcher.getLoad({ id })).toMatchObject({ version: 2 });
});

test('dispatching and restoring run the rules again, but what has happened is never refused', async () => {
  const { admin, dispatcher, draft, crew, regular, load, preview } = await planned();
  const underWay = await moveLoad(
    dispatcher,
    await createLoad(dispatcher, draft({ ...crew, days: 9 })),
    'dispatched',
  );
  await admin.updateTank({ id: regular.id, red_tagged: true });

  expect((await preview(step('dispatched'))).errors).toMatchObject([{ rule: 'tank_red_tagged' }]);
  await moveLoad(dispatcher, load, 'cancelled');
  expect((await preview(step('planned'))).errors).toMatchObject([{ rule: 'tank_red_tagged' }]);
  expect(await moveLoad(dispatcher, underWay, 'loaded', 'delivered')).toMatchObject({ status: 'delivered' });
});

test('an archived record takes no new load, and old ones keep it', async () => {
  const { admin, dispatcher, draft, crew, driver, id } = await planned();
  await admin.updateDriver({ id: driver.id, archived: true });
  const { errors } = await dispatcher.validateLoad({ load: draft({ ...crew, days: 9 }) });
  expect(errors).toMatchObject([{ field: 'driver_id', rule: 'archived' }]);
  expect(await dispatcher.getLoad({ id })).toMatchObject({ driver_name: 'Luis Peña' });
});
