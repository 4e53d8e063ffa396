import { dayAhead, moveLoad } from '@testing/company';
import { importFile, sample, sampleCarrier } from '@testing/sheets';
import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const sheet = (...rows) => ['Reference,Site,Tank,Gallons,Date,Window', ...rows].join('\n');
const order = (reference, gallons = 3000, days = 5) =>
  `${reference},42,3,${gallons},${dayAhead(days)},06:00-12:00`;
const acknowledging = { acknowledgeWarnings: true };
const loadsOf = async (client) => (await client.listLoads({ limit: 2000 })).items;

test('the sample sheet makes five loads with no warning, and nothing the second time', async () => {
  const { dispatcher } = await sampleCarrier(stack);
  const first = await importFile(dispatcher, 'loads', sample('loads'));
  expect(first).toMatchObject({ success_count: 5, total_count: 5, errors: [] });

  const again = await importFile(dispatcher, 'loads', sample('loads'), acknowledging);
  expect(again).toMatchObject({ success_count: 5, created: [], existing: first.created });
  expect(await loadsOf(dispatcher)).toHaveLength(5);
});

test('a sheet with three rows mended adds only those three', async () => {
  const { dispatcher } = await sampleCarrier(stack);
  const withGallons = (...all) => sheet(...all.map((gallons, at) => order(`PO-${at}`, gallons, 5 + at)));
  const first = await importFile(dispatcher, 'loads', withGallons(3000, '', 'lots', 3000, 90_000));
  expect(first.errors).toMatchObject([
    { index: 1, row: 3, column: 3, kind: 'MISSING_FIELD' },
    { index: 2, row: 4, column: 3, kind: 'VALIDATION' },
    { index: 4, row: 6, column: 3, kind: 'OUT_OF_RANGE' },
  ]);

  const mended = await importFile(dispatcher, 'loads', withGallons(3000, 3000, 3000, 3000, 3000));
  expect(mended).toMatchObject({
    created: [{ index: 1 }, { index: 2 }, { index: 4 }],
    existing: first.created,
  });
  expect(await loadsOf(dispatcher)).toHaveLength(5);
});

test('two people who import one sheet at once make each load once, even with no references', async () => {
  const { dispatcher, admin } = await sampleCarrier(stack);
  const file = sheet(...Array.from({ length: 300 }, (_, at) => order('', 3000, 5 + at)));
  const results = await Promise.all(
    [dispatcher, admin].map((who) => importFile(who, 'loads', file, acknowledging)),
  );
  expect(results).toMatchObject([{ success_count: 300 }, { success_count: 300 }]);
  expect(await loadsOf(admin)).toHaveLength(300);
});

test("a blanket order's reference on five days is five loads, with no warning", async () => {
  const { dispatcher } = await sampleCarrier(stack);
  const file = sheet(...[5, 6, 7, 8, 9].map((days) => order('BLANKET', 3000, days)));
  expect((await importFile(dispatcher, 'loads', file)).created).toHaveLength(5);
});

test('a near match is pointed out on its cell, and waits to be acknowledged', async () => {
  const { dispatcher } = await sampleCarrier(stack);
  const { created } = await importFile(dispatcher, 'loads', sheet(order('PO-1')));
  const near = sheet(order('PO-1', 3100));
  expect((await dispatcher.readImport({ text: near })).items[0]?.warnings).toMatchObject([
    { rule: 'possible_duplicate', row: 2, message: expect.stringContaining(created[0].number) },
  ]);
  expect((await importFile(dispatcher, 'loads', near)).errors).toMatchObject([
    { kind: 'WARNINGS_UNACKNOWLEDGED' },
  ]);
  expect((await importFile(dispatcher, 'loads', near, acknowledging)).created).toHaveLength(1);
});

test('a load that the sheet holds twice is made once, and the reading says so', async () => {
  const { dispatcher } = await sampleCarrier(stack);
  const text = sheet(order(''), order(''));
  expect(await dispatcher.readImport({ text })).toMatchObject({
    items: [{}, { repeats: 2 }],
    notes: [expect.stringContaining('Row 3 repeats row 2')],
  });
  expect(await importFile(dispatcher, 'loads', text)).toMatchObject({
    created: [{ index: 0 }],
    existing: [{ index: 1 }],
  });
});

test('a load with only some of its rows in is refused, and a cancelled one is made anew', async () => {
  const { dispatcher } = await sampleCarrier(stack);
  await importFile(dispatcher, 'loads', sheet(order('PO-1')));
  const grown = sheet(order('PO-1'), order('PO-1').replace(',3,', ',1,'));
  expect((await dispatcher.readImport({ text: grown })).items[0]?.errors).toMatchObject([
    { rule: 'partly_existing', row: 2 },
  ]);

  await moveLoad(dispatcher, (await loadsOf(dispatcher))[0], 'cancelled');
  expect((await importFile(dispatcher, 'loads', grown)).created).toHaveLength(1);
});

test.each([
  ['2027-03-14 02:30', 'time_skipped'],
  ['2027-11-07 01:30', 'time_repeated'],
])('a window from %s in Chicago is refused on its cell as %s', async (start, rule) => {
  const { items } = await (await sampleCarrier(stack)).dispatcher.readImport({
    text: `Site,Tank,Gallons,Window start,Window end\n42,3,3000,${start},12:00`,
  });
  expect(items[0]?.errors).toMatchObject([{ rule, row: 2, column: 3 }]);
});

test('a column that was matched by hand is remembered, for that organization alone', async () => {
  const [ours, theirs] = [await sampleCarrier(stack), await sampleCarrier(stack)];
  const text = (days) => sheet(order('PO-1', 3000, days)).replace('Gallons', 'Dropsize');
  await importFile(ours.dispatcher, 'loads', text(5), { column: ['Dropsize=Gallons'] });

  expect((await importFile(ours.dispatcher, 'loads', text(6))).created).toHaveLength(1);
  expect((await theirs.dispatcher.readImport({ text: text(6) })).errors).toMatchObject([
    { rule: 'column_missing' },
  ]);
});
