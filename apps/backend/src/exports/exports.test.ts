import { changeLoad, createLoad, dayAhead, moveLoad, newCarrier } from '@testing/company';
import { importFile } from '@testing/sheets';
import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const bytesOf = async (download) => Buffer.from(await (await download).arrayBuffer());

/** An export's rows, by header. */
async function exported(client, filters) {
  const { table } = await client.readImport({
    file: (await bytesOf(client.exportLoads(filters))).toString('base64'),
  });
  return table.rows.map(({ cells }) =>
    Object.fromEntries(table.columns.map(({ header }, at) => [header, cells[at]])),
  );
}

test.each(['csv', 'xlsx'])(
  'an export to %s imports as the same load, and its text stays text',
  async (format) => {
    const [from, to] = [await newCarrier(stack), await newCarrier(stack)];
    const typed = { reference: '00123', notes: '=1+1' };
    const load = await createLoad(from.admin, from.draft({ ...from.crew, ...typed, quantity: 4000.5 }));
    const file = await bytesOf(from.viewer.exportLoads({ format }));

    expect(await importFile(from.admin, 'loads', file)).toMatchObject({
      created: [],
      existing: [{ id: load.id }],
    });
    await importFile(to.admin, 'loads', file);
    const { window_start, window_end } = load.assignments[0];
    expect((await to.admin.listLoads({})).items).toMatchObject([
      {
        ...typed,
        driver_name: 'Luis Peña',
        assignments: [{ window_start, window_end, line_items: [{ quantity: 4000.5 }] }],
      },
    ]);
    if (format === 'csv') expect(file.toString()).toContain("'=1+1");
  },
);

test("an export holds the loads under the list's filters", async () => {
  const { admin, draft } = await newCarrier(stack);
  for (const days of [5, 6, 7]) await createLoad(admin, draft({ days, reference: `PO-${days}` }));
  await moveLoad(admin, (await admin.listLoads({ q: 'PO-7' })).items[0], 'on_hold');

  expect(await exported(admin, { day: dayAhead(5) })).toMatchObject([{ Reference: 'PO-5' }]);
  expect(await exported(admin, { q: 'po-6' })).toMatchObject([{ Reference: 'PO-6' }]);
  expect(await exported(admin, { status: 'on_hold' })).toMatchObject([
    { Reference: 'PO-7', Status: 'on_hold' },
  ]);
});

test('a product that a diversion left without a tank is still billed, and orders nothing', async () => {
  const { admin, crew, draft, regular, diesel } = await newCarrier(stack);
  const kept = draft({ ...crew, quantity: 3000 });
  const [stop] = kept.assignments;
  const line_items = [
    ...stop.line_items,
    { tank_id: diesel.id, product_id: diesel.product_id, quantity: 2000 },
  ];
  const { id } = await moveLoad(
    admin,
    await createLoad(admin, { ...kept, assignments: [{ ...stop, line_items }] }),
    'dispatched',
  );
  const products = line_items.map(({ product_id, quantity }) => ({ product_id, gross: quantity }));
  const { version, start_at } = await changeLoad(admin, id, {
    action: 'transition',
    to: 'loaded',
    bol: { number: '9', products },
  });
  await changeLoad(admin, id, { action: 'edit', version, load: { ...kept, start_at } });

  expect(await exported(admin, {})).toMatchObject([
    { Product: 'Regular 87', Tank: regular.code, 'BOL gross gallons': '3000' },
    { Product: 'ULSD', Tank: '', 'Ordered gallons': '', BOL: '9', 'BOL gross gallons': '2000' },
  ]);
  expect(await importFile(admin, 'loads', await bytesOf(admin.exportLoads({})))).toMatchObject({
    errors: [],
    existing: [{ id }],
  });
});

test('gallons that nobody entered are exported as assumed, never as dropped', async () => {
  const { admin, crew, draft, regular } = await newCarrier(stack);
  const { id, version } = await moveLoad(
    admin,
    await createLoad(admin, draft(crew)),
    'dispatched',
    'loaded',
    'delivered',
  );
  expect(await exported(admin, {})).toMatchObject([
    { 'Assumed gallons': '5000', 'Dropped gallons': '', 'BOL net gallons': '' },
  ]);

  const { product_id } = regular;
  // A bill of lading may list a product once for each compartment.
  const bol = {
    number: '0077',
    products: [
      { product_id, gross: 2990, net: 2980 },
      { product_id, gross: 2000, net: 1995 },
    ],
  };
  const drops = [{ assignment: 0, line_item: 0, dropped: 4990, retained: 0 }];
  await changeLoad(admin, id, { action: 'record', version, bol, drops });
  expect(await exported(admin, { format: 'xlsx' })).toMatchObject([
    {
      'Assumed gallons': '',
      'Dropped gallons': '4990',
      'Retained gallons': '0',
      BOL: '0077',
      'BOL gross gallons': '4990',
      'BOL net gallons': '4975',
    },
  ]);
});
