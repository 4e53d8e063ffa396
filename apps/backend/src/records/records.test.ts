import { createLoad, newCarrier } from '@testing/company';
import { clientFor, failureOf, startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

test('a new organization has the usual products, and a record gets its defaults', async () => {
  const { viewer, site, regular, trailer } = await newCarrier(stack);
  expect((await viewer.listProducts({})).items).toHaveLength(12);
  expect(site.timezone).toBe('America/Chicago');
  expect(regular).toMatchObject({ safe_fill_pct: 90, low_level: 1000, red_tagged: false });
  expect(trailer).toMatchObject({ tare_lb: 10_000, families: ['gasoline', 'diesel', 'kerosene'] });
});

test('codes are text, and a record is found by name, code or alias', async () => {
  const { admin, site } = await newCarrier(stack);
  const other = await admin.createSite({ name: 'Peña Farms', code: '42', aliases: ['the ranch'] });
  const first = async (q) => (await admin.listSites({ q })).items[0];
  expect(await Promise.all(['0042', 'maple', '42', 'PENA', 'ranch', 'nothing'].map(first))).toEqual([
    site,
    site,
    other,
    other,
    other,
    undefined,
  ]);
  expect(await failureOf(admin.createSite({ name: 'Twin', code: '42' }))).toMatchObject({ field: 'code' });
});

test('a list pages through everything', async () => {
  const { viewer } = await stack.organization();
  const first = await viewer.listProducts({ limit: 7 });
  const rest = await viewer.listProducts({ limit: 7, cursor: first.next_cursor });
  expect(rest.next_cursor).toBeNull();
  expect([...first.items, ...rest.items]).toEqual((await viewer.listProducts({})).items);
});

test('a change of an old version is refused, and open loads follow a new name', async () => {
  const { admin, driver, draft, crew } = await newCarrier(stack);
  const { id } = await createLoad(admin, draft(crew));
  const current = await admin.updateDriver({ id: driver.id, version: 1, name: 'Luis Peña Jr' });
  expect(await failureOf(admin.updateDriver({ id: driver.id, version: 1, name: 'Lou' }))).toMatchObject({
    kind: 'STALE_VERSION',
    extra: { current },
  });
  expect(await admin.getLoad({ id })).toMatchObject({ driver_name: 'Luis Peña Jr' });
});

test("one backend's change is at once another's rule", async () => {
  const { admin, keys, regular, draft } = await newCarrier(stack);
  const elsewhere = clientFor(await stack.anotherMachine(), keys.dispatcher);
  expect((await elsewhere.validateLoad({ load: draft() })).errors).toEqual([]);
  await admin.updateTank({ id: regular.id, red_tagged: true });
  expect((await elsewhere.validateLoad({ load: draft() })).errors).toMatchObject([
    { rule: 'tank_red_tagged' },
  ]);
});

test('the build context has a site with its tanks and their room, by code or by region', async () => {
  const { dispatcher, regular, site, driver } = await newCarrier(stack);
  await dispatcher.createReading({ tank_id: regular.id, volume: 6000, read_at: new Date().toISOString() });
  for (const where of [{ site: '0042' }, { region: 'north' }]) {
    expect(await dispatcher.getBuildContext(where)).toMatchObject({
      sites: [site],
      tanks: [
        { code: '1', level: 6000, room: 3000 },
        { code: '2', level: null, room: null },
      ],
      drivers: [driver],
    });
  }
  expect(await failureOf(dispatcher.getBuildContext({}))).toMatchObject({ kind: 'MISSING_FIELD' });
});

test('a tank moves to another site only while it is on no load', async () => {
  const { admin, regular, diesel, draft } = await newCarrier(stack);
  const { id: site_id } = await admin.createSite({ name: 'Depot' });
  await createLoad(admin, draft());
  expect(await admin.updateTank({ id: diesel.id, site_id })).toMatchObject({ site_id });
  expect(await failureOf(admin.updateTank({ id: regular.id, site_id }))).toMatchObject({ field: 'site_id' });
});
