import { importKinds } from '@ullage/contract/imports';
import { strToU8, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { sample, sampleCompany } from '../testing/sample-company.ts';
import { template } from './templates.ts';

const company = await sampleCompany();
const csv = sample('loads');
const drafts = async (source, sheet) =>
  (await company.read('loads', source, sheet)).items.map(({ load, errors }) => ({ load, errors }));
const clean = await drafts(csv);
const parted = (separator) => csv.replace(/,(?! )/g, separator);

test.each([
  ['a byte-order mark', Buffer.from(`\ufeff${csv}`)],
  ['the Windows encoding', Buffer.from(csv, 'latin1')],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${parted('\t')}`, 'utf16le')],
  ['semicolons after a sep line', `sep=;\n${parted(';')}`],
  ['a space after each comma', parted(', ')],
  ['mixed line ends', csv.replace('\n', '\r').replace('\n', '\r\n')],
  ['a title and empty rows', `Orders, week 24\n\n,,,\n${csv.replace('\nPO-1002', '\n\n,,\nPO-1002')}`],
  ['headers in capitals', csv.replace(/.*/, (header) => header.toUpperCase().replaceAll(' ', '_'))],
  [
    'other usual headers',
    csv.replace(/.*/, 'PO #,Store No.,Tank ID,Grade,Qty (gal),From,To,Rack,Driver Name,Trailer #,Comments'),
  ],
  ['a units row and a total', `${csv.replace('\n', '\n,,,,gal\n')}Total,,,,"37,800"`],
  ['the header again', csv.replace('PO-1004', `${csv.split('\n')[0]}\nPO-1004`)],
  ['codes guarded against Excel', csv.replace(',0042,', ',="0042",').replace(',0042,', ",'0042,")],
  ['accents apart from their letters', csv.normalize('NFD')],
])("a sheet with %s gives the clean file's loads", async (_, source) => {
  expect(await drafts(source)).toEqual(clean);
});

test('Windows quotation marks and dashes arrive as themselves', async () => {
  const { writes } = await company.read(
    'drivers',
    Buffer.from('Name\nJos\xe9 O\x92Neil \x96 Pe\xf1a', 'latin1'),
  );
  expect(writes[0].input.name).toBe('José O’Neil – Peña');
});

describe('a workbook', () => {
  const header = ['Reference', 'Site', 'Tank', 'Gallons', 'Window start', 'Window end'];
  const orders = (name, gallons) => ({
    name,
    rows: [[], header, ['A', 42, 1, gallons, 46461.25, 0.5], [null, '42', 3, 2000, 46461.25, 46461.5]],
    cells: new Map([
      ['2,1', { value: 42, style: { numFmt: '0000' } }],
      ['2,4', { value: 46461.25, style: { numFmt: 'm/d/yy h:mm' } }],
      ['2,5', { value: 0.5, style: { numFmt: 'h:mm' } }],
    ]),
    merges: [{ startRow: 2, endRow: 3, startCol: 0, endCol: 0 }],
  });
  const book = () =>
    writeXlsx({
      sheets: [
        { name: 'Read me', rows: [['Fill in Monday']] },
        orders('Monday', 5000),
        orders('Tuesday', 6000),
      ],
    });

  test('is read as it is shown: its row numbers, dates, padded codes and merged cells', async () => {
    const { items } = await company.read('loads', await book());
    const window = { window_start: '2027-03-15T06:00:00-05:00', window_end: '2027-03-15T12:00:00-05:00' };
    expect(items).toMatchObject([
      {
        rows: [3, 4],
        errors: [],
        load: {
          assignments: [
            { site_id: '0042', ...window },
            { site_id: '42', ...window },
          ],
        },
      },
    ]);
  });

  test('has a choice of sheet', async () => {
    const [{ load }] = await drafts(await book(), 'tuesday');
    expect(load.assignments[0].line_items[0].quantity).toBe(6000);
    await expect(drafts(await book(), 'Friday')).rejects.toMatchObject({ body: { field: 'sheet' } });
  });
});

test.each([
  ['an empty file', () => '', 'VALIDATION', 'empty'],
  ['a header alone', () => 'Site,Gallons\n', 'VALIDATION', 'no rows'],
  ['a PDF', () => '%PDF-1.7\n', 'VALIDATION', 'PDF'],
  ['a web page', () => '<!doctype html><table>', 'VALIDATION', 'web page'],
  ['a picture', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'VALIDATION', 'neither text'],
  ['an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'VALIDATION', '.xls'],
  ['another zip', () => zipSync({ 'a.txt': strToU8('a') }), 'VALIDATION', 'not an Excel workbook'],
  ['an open quotation mark', () => csv.replace('PO-1002', '"PO-1002'), 'VALIDATION', 'Row 4'],
  ['a file over 20 MB', () => new Uint8Array(21 * 2 ** 20), 'OUT_OF_RANGE', '20 MB'],
  [
    'a zip that unpacks too far',
    () => zipSync({ a: new Uint8Array(51 * 2 ** 20) }, { level: 1 }),
    'OUT_OF_RANGE',
    '50 MB',
  ],
])('%s is refused with its cause', async (_, source, kind, words) => {
  await expect(drafts(source())).rejects.toMatchObject({
    body: { kind, message: expect.stringContaining(words) },
  });
});

test.each(
  importKinds.flatMap((kind) => [
    [kind, 'csv'],
    [kind, 'xlsx'],
  ]),
)('the %s template in %s imports as it is', async (kind, format) => {
  await company.import('tractors', 'Code\nT-12');
  const { file } = await template(kind, format);
  const { table, errors, items } = await company.read(kind, Buffer.from(file, 'base64'));
  expect(table.columns.filter(({ field }) => !field)).toEqual([]);
  expect([errors, ...items.map((item) => item.errors)]).toEqual([[], []]);
});
