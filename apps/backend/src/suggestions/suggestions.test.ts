import { changeLoad, createLoad, moveLoad, newCarrier } from '@testing/company';
import { clientFor, failureOf, startStack } from '@testing/stack';
import { HOUR } from '@ullage/dispatch/time';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const hoursAgo = (hours: number) => new Date(Date.now() - hours * HOUR).toISOString();

/** The regular tank reaches its low level in six hours, and the diesel tank has room. */
async function runningLow() {
  const carrier = await newCarrier(stack);
  const { admin, regular, diesel } = carrier;
  await admin.updateTank({ id: regular.id, daily_usage: 2400 });
  await admin.updateTank({ id: diesel.id, daily_usage: 500 });
  await admin.createReading({ tank_id: regular.id, volume: 1600, read_at: hoursAgo(0) });
  await admin.createReading({ tank_id: diesel.id, volume: 5000, read_at: hoursAgo(0) });
  return carrier;
}

test('suggestions create nothing, pass the bulk gate clean, and are not made again once accepted', async () => {
  const { admin, regular, crew } = await runningLow();
  const { items, uncovered } = await admin.listSuggestions({});
  expect(uncovered).toEqual([]);
  expect(items).toMatchObject([{ tank_id: regular.id, urgency: 'must_go', load: crew, warnings: [] }]);
  expect(items[0].full_pct).toBeGreaterThanOrEqual(95);
  expect(items[0].reason).toMatch(
    /^Tank 1 \(Regular 87\) at Maple Street Market reaches .* Tops up tank 2\./,
  );
  expect((await admin.listLoads({})).items).toEqual([]);

  const loads = items.map(({ load }) => load);
  const { results, confirm_token } = await admin.validateLoads({ loads });
  expect(results).toMatchObject([{ errors: [], warnings: [] }]);
  await admin.createLoads({ loads, confirm_token });
  expect(await admin.listSuggestions({})).toEqual({ items: [], uncovered: [] });
  expect((await admin.getForecast({ id: regular.id })).coming).toMatchObject([{ number: 'L-1001' }]);
});

test('the hours bound how far ahead it looks, and must be in range', async () => {
  const { admin } = await runningLow();
  expect((await admin.listSuggestions({ hours: 5 })).items).toEqual([]);
  expect((await admin.listSuggestions({ hours: 168 })).items.length).toBeGreaterThan(1);
  expect(await failureOf(admin.listSuggestions({ hours: 0 }))).toMatchObject({
    kind: 'OUT_OF_RANGE',
    field: 'hours',
  });
});

test('filling the truck of a stored load does not count that load against itself', async () => {
  const { admin, draft, crew } = await runningLow();
  const load = draft({ ...crew, days: 1, quantity: 7000 });
  const { id } = await createLoad(admin, load);
  const filled = await admin.fillTruck({ load, load_id: id });
  expect(filled.load.assignments[0].line_items[0].quantity).toBeGreaterThan(4000);
  const change = { action: 'edit', version: 1, load: filled.load };
  const { errors, warnings } = await admin.previewChange({ id, change });
  expect(errors).toEqual([]);
  expect(warnings).not.toContainEqual(expect.objectContaining({ rule: 'tank_overfill' }));
});

test('the level that is believed after a jump counts what was delivered since the reading before', async () => {
  const { admin, keys, draft, crew, regular } = await newCarrier(stack);
  await admin.createReading({ tank_id: regular.id, volume: 2000, read_at: hoursAgo(96) });
  const { id } = await moveLoad(
    admin,
    await createLoad(admin, draft({ ...crew, days: -2, quantity: 3000 })),
    'dispatched',
    'loaded',
  );
  await changeLoad(admin, id, { action: 'transition', to: 'delivered', delivered_at: hoursAgo(30) });
  await admin.createReading({ tank_id: regular.id, volume: 9400, read_at: hoursAgo(1) });
  const elsewhere = clientFor(await stack.anotherMachine(), keys.viewer);
  for (const client of [admin, elsewhere]) {
    const { level, flagged_reading } = await client.getForecast({ id: regular.id });
    expect([level, flagged_reading.flag]).toEqual([5000, 'unexplained_jump']);
  }
});
