import { changeLoad, createLoad, dayAhead, moveLoad, newCarrier } from '@testing/company';
import { failureOf, startStack } from '@testing/stack';
import { draftOf } from '@ullage/dispatch/life-cycle';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const DAY = dayAhead(5);

test('drivers are ranked: on shift, then rested, then with a warning, then refused', async () => {
  const { admin, draft, crew, diesel, terminal } = await newCarrier(stack);
  await admin.createDriver({ name: 'Lapsed', hazmat_expires: dayAhead(1) });
  await admin.createDriver({ name: 'Away', time_off: [{ from: DAY, to: DAY }] });
  await admin.createDriver({ name: 'Rested' });
  await admin.createDriver({ name: 'Gone', archived: true });
  await admin.createTrailer({ code: 'Too small', compartments: [1000] });
  await admin.createTrailer({ code: 'Spare', compartments: [9000] });
  await createLoad(admin, draft({ ...crew, into: diesel, start_at: `${DAY}T05:00` }));
  const load = await createLoad(admin, draft());

  const { items } = await admin.rankDrivers({ id: load.id });
  expect(items.map(({ name, trailer_code, reason }) => [name, trailer_code, reason])).toEqual([
    ['Luis Peña', 'TR-01', 'Free after L-1001, with 2 h of other trips this shift.'],
    ['Rested', 'Spare', 'Rested: no other trip within 10 h.'],
    ['Away', 'Spare', expect.stringContaining('Away is off')],
    ['Lapsed', 'Spare', expect.stringContaining('hazmat endorsement')],
  ]);
  expect(items[0].trip).toMatchObject({
    terminal_id: terminal.id,
    start_at: expect.stringContaining('T07:00'),
  });

  const change = { action: 'edit', version: 1, load: { ...draftOf(load), ...items[0].trip } };
  expect(await admin.previewChange({ id: load.id, change })).toMatchObject({ errors: [], warnings: [] });
  expect((await moveLoad(admin, await changeLoad(admin, load.id, change), 'dispatched')).status).toBe(
    'dispatched',
  );
});

test('what is wrong with the load itself counts against no driver', async () => {
  const { admin, draft } = await newCarrier(stack);
  const { id } = await createLoad(admin, draft({ quantity: 100 }));
  expect((await admin.rankDrivers({ id })).items).toMatchObject([{ errors: [], warnings: [] }]);
});

test('a loaded load keeps its trailer and its start, and a delivered one has no drivers to rank', async () => {
  const { admin, draft, crew, diesel } = await newCarrier(stack);
  const relief = await admin.createDriver({ name: 'Relief' });
  const other = await admin.createTrailer({ code: 'TR-02', compartments: [9000] });
  const theirs = { ...crew, driver_id: relief.id, trailer_id: other.id, start_at: `${DAY}T09:00` };
  await createLoad(admin, draft({ ...theirs, into: diesel }));
  const load = await moveLoad(admin, await createLoad(admin, draft(crew)), 'dispatched', 'loaded');

  const [best] = (await admin.rankDrivers({ id: load.id })).items;
  expect(best).toMatchObject({
    name: 'Relief',
    errors: [],
    trailer_code: 'TR-01',
    trip: { start_at: load.start_at },
  });
  await moveLoad(admin, load, 'delivered');
  expect(await failureOf(admin.rankDrivers({ id: load.id }))).toMatchObject({ kind: 'CONFLICT_STATE' });
});

test('a load that was sound when saved is at risk once a reading, a red tag or a day off says so', async () => {
  const { admin, draft, crew, regular, diesel } = await newCarrier(stack);
  const day = dayAhead(2);
  const first = await createLoad(admin, draft({ ...crew, days: 2 }));
  const second = await createLoad(admin, draft({ days: 2, into: diesel }));
  const rules = async () =>
    (await admin.listRisks({ day })).items.map(({ id, risks }) => [id, ...risks.map(({ rule }) => rule)]);
  expect(await rules()).toEqual([]);

  const read_at = new Date().toISOString();
  await admin.updateTank({ id: regular.id, daily_usage: 2000 });
  await admin.createReading({ tank_id: regular.id, volume: 500, read_at });
  await admin.updateDriver({ id: crew.driver_id, time_off: [{ from: day, to: day }] });
  await admin.createReading({ tank_id: diesel.id, volume: 8000, read_at });
  await admin.updateTank({ id: diesel.id, red_tagged: true });
  expect(await rules()).toEqual([
    [first.id, 'runout', 'driver_pto'],
    [second.id, 'tank_red_tagged', 'tank_overfill'],
  ]);
});

test("a site's last load is the latest that is not cancelled, to any of its tanks", async () => {
  const { admin, draft, site, diesel } = await newCarrier(stack);
  expect(await admin.getLastLoad({ id: site.id })).toEqual({ load: null });
  const latest = await createLoad(admin, draft({ days: 6, into: diesel }));
  await createLoad(admin, draft({ days: 4 }));
  await moveLoad(admin, await createLoad(admin, draft({ days: 8 })), 'cancelled');
  expect(await admin.getLastLoad({ id: site.id })).toEqual({ load: latest });
});
