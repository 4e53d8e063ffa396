import { changeLoad, createLoad, moveLoad, newCarrier } from '@testing/company';
import { failureOf, startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const step = (to, more = {}) => ({ action: 'transition', to, ...more });
const drop = (dropped, retained) => [{ assignment: 0, line_item: 0, dropped, retained }];

/** 5,000 gallons of regular, taken through these statuses. */
async function underWay(...statuses) {
  const carrier = await newCarrier(stack);
  const { supervisor, regular } = carrier;
  const load = await moveLoad(
    supervisor,
    await createLoad(supervisor, carrier.draft(carrier.crew)),
    ...statuses,
  );
  const { id, version } = load;
  const bol = (gross, more) => ({
    number: '771204',
    products: [{ product_id: regular.product_id, gross, ...more }],
  });
  return {
    ...carrier,
    load,
    bol,
    record: (paperwork) => ({ action: 'record', version, ...paperwork }),
    preview: (change) => supervisor.previewChange({ id, change }),
    make: (change) => changeLoad(supervisor, id, change),
  };
}

test('a load with its bill of lading and its drops reconciles in one step, and is found by that number', async () => {
  const { viewer, bol, make, preview } = await underWay('dispatched');
  const loading = step('loaded', { bol: bol(5002, { net: 4950, temperature_f: 75 }) });
  expect(await preview(loading)).toMatchObject({ errors: [], warnings: [] });
  await make(loading);
  expect(await make(step('delivered', { drops: drop(4800, 200) }))).toMatchObject({ gallons_assumed: false });
  expect(await preview(step('reconciled'))).toMatchObject({ errors: [], warnings: [] });
  const reconciled = await make(step('reconciled'));
  expect((await viewer.listLoads({ q: '771204' })).items).toEqual([reconciled]);
  expect(await failureOf(preview({ action: 'record', version: 5, drops: drop(1) }))).toMatchObject({
    kind: 'CONFLICT_STATE',
  });
});

test('a net figure that the formula doubts is a warning, and stands once accepted', async () => {
  const { bol, make, preview } = await underWay('dispatched');
  const loading = step('loaded', { bol: bol(5000, { net: 4590, temperature_f: 75 }) });
  expect((await preview(loading)).warnings).toMatchObject([
    { rule: 'net_gallons_unlikely', field: 'bol.products[0].net' },
  ]);
  expect((await make(loading)).bol.products).toMatchObject([{ net: 4590 }]);
});

test('assumed gallons never reconcile, and the paperwork may follow the delivery', async () => {
  const { bol, record, make, preview } = await underWay('dispatched', 'loaded', 'delivered');
  expect((await preview(step('reconciled'))).errors).toMatchObject([
    { rule: 'gallons_assumed', field: 'bol' },
  ]);
  expect(await make(record({ bol: bol(5000) }))).toMatchObject({
    status: 'delivered',
    gallons_assumed: true,
  });
  expect((await preview(step('reconciled'))).errors).toMatchObject([
    { rule: 'gallons_assumed', field: 'drops' },
  ]);
  expect(await failureOf(preview(record({ drops: drop(5000) })))).toMatchObject({ kind: 'STALE_VERSION' });
  expect(await make(step('reconciled', { drops: drop(5000) }))).toMatchObject({ gallons_assumed: false });
});

test.each([
  [4975, 0, true],
  [4974.9, 0, false],
  [5025.1, 0, false],
  [0, 5000, true],
])(
  'of 5,000 gallons, %d dropped and %d retained is within tolerance: %s',
  async (dropped, retained, within) => {
    const { bol, preview } = await underWay('dispatched', 'loaded', 'delivered');
    const { warnings } = await preview(
      step('reconciled', { bol: bol(5000), drops: drop(dropped, retained) }),
    );
    expect(warnings).toMatchObject(
      within ? [] : [{ rule: 'out_of_tolerance', extra: { lifted: 5000, dropped } }],
    );
  },
);

test('a product that the bill of lading leaves out is out of tolerance, as is one that it adds', async () => {
  const { bol, diesel, preview } = await underWay('dispatched', 'loaded', 'delivered');
  const wrong = bol(5000, { product_id: diesel.product_id });
  const { warnings } = await preview(step('reconciled', { bol: wrong, drops: drop(5000) }));
  expect(warnings.map(({ field }) => field)).toEqual(['bol.products', 'bol.products[0].gross']);
});

test('faulty paperwork is pointed out at its field', async () => {
  const { bol, diesel, record, preview } = await underWay('dispatched', 'loaded');
  const deliver = (paperwork) => step('delivered', paperwork);
  for (const [change, field] of [
    [record({ drops: drop(5000) }), 'drops'],
    [record({ bol: bol(0) }), 'bol.products[0].gross'],
    [record({ bol: bol(5000, { temperature_f: 720 }) }), 'bol.products[0].temperature_f'],
    [record({ bol: bol(5000, { product_id: 'none' }) }), 'bol.products[0].product_id'],
    [deliver({ drops: drop(-1) }), 'drops[0].dropped'],
    [deliver({ drops: [{ assignment: 0, line_item: 1, dropped: 1 }] }), 'drops[0].line_item'],
    [deliver({ readings: [{ tank_id: diesel.id, volume: 1 }] }), 'readings[0].tank_id'],
    [deliver({ delivered_at: '2100-01-01T00:00:00Z' }), 'delivered_at'],
  ])
    expect((await preview(change)).errors).toMatchObject([{ field }]);
});

test('a reading at the drop is the level of its tank, moves with the delivery, and goes when that is taken back', async () => {
  const { viewer, site, regular, make } = await underWay('dispatched', 'loaded');
  const readAt = async () => (await viewer.listReadings({})).items.map(({ read_at }) => read_at);
  await make(step('delivered', { drops: drop(5000), readings: [{ tank_id: regular.id, volume: 7100 }] }));
  expect((await viewer.getBuildContext({ site: site.id })).tanks[0]).toMatchObject({ level: 7100 });

  const earlier = new Date(Date.now() - 3_600_000).toISOString();
  const { delivered_at } = await make({ action: 'record', version: 4, delivered_at: earlier });
  expect(await readAt()).toEqual([delivered_at]);

  const back = await make(step('loaded', { reason: 'Wrong load' }));
  expect(Object.keys(back.assignments[0].line_items[0])).not.toContain('dropped');
  expect(await readAt()).toEqual([]);
  expect((await viewer.getBuildContext({ site: site.id })).tanks[0]).toMatchObject({ level: null });
});

test('taking a loading back needs a reason, and drops the bill of lading', async () => {
  const { bol, record, make, preview } = await underWay('dispatched', 'loaded');
  await make(record({ bol: bol(5000) }));
  expect((await preview(step('dispatched'))).errors).toMatchObject([{ field: 'reason' }]);
  expect(await make(step('dispatched', { reason: 'Wrong load' }))).not.toHaveProperty('bol');
});

test('a loaded truck can change its driver and its stops, within what is on board', async () => {
  const { admin, load, crew, draft, regular, diesel, bol, record, make, preview } = await underWay(
    'dispatched',
    'loaded',
  );
  await make(record({ bol: bol(5010) }));
  const oak = await admin.createSite({ name: 'Oak' });
  const into = await admin.createTank({
    site_id: oak.id,
    code: '1',
    product_id: regular.product_id,
    capacity: 9000,
  });
  const relief = await admin.createDriver({ name: 'Ana' });
  const edit = (order) => ({
    action: 'edit',
    version: 4,
    load: draft({ ...crew, start_at: load.start_at, ...order }),
  });

  expect((await preview(edit({ into, quantity: 5011 }))).errors).toMatchObject([
    { rule: 'not_on_board', extra: { max: 5010 } },
  ]);
  expect((await preview(edit({ into: diesel }))).errors).toMatchObject([
    { rule: 'not_on_board', extra: { max: 0 } },
  ]);
  expect((await preview(edit({ notes: 'Late' }))).errors).toMatchObject([
    { rule: 'already_loaded', field: 'notes' },
  ]);
  expect(await make(edit({ into, quantity: 5010, driver_id: relief.id }))).toMatchObject({
    status: 'loaded',
    driver_name: 'Ana',
    bol: { number: '771204' },
    assignments: [{ site_name: 'Oak' }],
  });
});
