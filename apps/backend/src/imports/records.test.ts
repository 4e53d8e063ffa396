import { dayAhead } from '@testing/company';
import { companyKinds, importFile, sample, sampleCarrier } from '@testing/sheets';
import { failureOf, startStack } from '@testing/stack';
import { importKinds } from '@ullage/contract/imports';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

test('the sample company comes in with its sites, and importing it again changes nothing', async () => {
  const { admin } = await sampleCarrier(stack);
  const sites = (await admin.listSites({})).items;
  expect(sites.map(({ code }) => code)).toEqual(expect.arrayContaining(['0042', '42', '0107']));
  for (const kind of companyKinds) {
    expect(await importFile(admin, kind, sample(kind))).toMatchObject({
      created: [],
      updated: [],
      errors: [],
    });
  }
  expect((await admin.listSites({})).items).toEqual(sites);
});

test('a record updates by its code, keeps what the sheet leaves out, and a bad row fails alone', async () => {
  const { admin } = await sampleCarrier(stack);
  const [before] = (await admin.listTrailers({ q: 'TR-01' })).items;
  expect(await importFile(admin, 'trailers', 'Trailer,Tare\ntr-01,"11,500"\nTR-09,9000')).toMatchObject({
    success_count: 1,
    updated: [{ index: 0, id: before.id }],
    errors: [{ index: 1, row: 3, kind: 'MISSING_FIELD', field: 'compartments' }],
  });
  expect(await admin.getTrailer({ id: before.id })).toMatchObject({
    tare_lb: 11_500,
    compartments: before.compartments,
  });
});

test('two imports of one sheet at once make each record once', async () => {
  const { admin } = await stack.organization();
  const results = await Promise.all([1, 2].map(() => importFile(admin, 'tanks', sample('tanks'))));
  expect(results.flatMap(({ errors }) => errors)).toEqual([]);
  expect((await admin.listTanks({})).items).toHaveLength(results[0].total_count);
});

test('a dispatcher imports readings: a known one is kept or corrected, and one in the future is refused', async () => {
  const { dispatcher } = await sampleCarrier(stack);
  const readings = (...rows) =>
    [
      'Site,Tank,Volume,Read at',
      ...rows.map(([tank, volume, days]) => `42,${tank},${volume},${dayAhead(days)} 06:00`),
    ].join('\n');
  const { created } = await importFile(dispatcher, 'readings', readings([1, 4000, -1], [3, 0, -1]));
  expect(
    await importFile(dispatcher, 'readings', readings([1, 4000, -1], [3, 50, -1], [1, 10, 2])),
  ).toMatchObject({
    existing: [created[0]],
    updated: [created[1]],
    errors: [{ index: 2, row: 4, column: 3 }],
  });
  expect((await dispatcher.listReadings({})).items.map(({ volume }) => volume).sort()).toEqual([4000, 50]);
});

test('other records need an admin', async () => {
  const { supervisor } = await stack.organization();
  expect(await failureOf(importFile(supervisor, 'drivers', sample('drivers')))).toMatchObject({
    kind: 'FORBIDDEN',
    extra: { role: 'admin' },
  });
});

test.each(['csv', 'xlsx'])('every column of every %s template is matched', async (format) => {
  const { admin } = await stack.organization();
  for (const kind of importKinds) {
    const template = await admin.getImportTemplate({ kind, format });
    const { table, errors } = await admin.readImport({
      kind,
      file: Buffer.from(await template.arrayBuffer()).toString('base64'),
    });
    expect([errors, table.columns.filter(({ field }) => !field)]).toEqual([[], []]);
  }
});
