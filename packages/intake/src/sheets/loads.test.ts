import { cellOf } from '@ullage/contract/imports';
import { describe, expect, test } from 'vitest';
import { sample, sampleCompany } from '../testing/sample-company.ts';

const company = await sampleCompany();
const WINDOW = '2027-06-14 06:00,2027-06-14 12:00';
const read = (...lines) => company.read('loads', lines.join('\n'));
const rowsOf = async (...lines) => (await read(...lines)).items.map(({ rows }) => rows);
const linesOf = ({ load }) =>
  load.assignments.flatMap(({ line_items }) => line_items.map((line) => `${line.tank_id} ${line.quantity}`));

async function one(site, tank, product = '', driver = '') {
  const header = 'Site,Tank,Product,Driver,Gallons,Window start,Window end';
  return (await read(header, `${site},${tank},${product},${driver},5000,${WINDOW}`)).items[0];
}

test('the sample sheet is five loads', async () => {
  const { items } = await read(sample('loads'));
  expect(items.flatMap(({ errors }) => errors)).toEqual([]);
  expect(items.map(linesOf)).toEqual([
    ['0042/1 5700', '0042/2 2000'],
    ['42/3 7400'],
    ['0107/2 3000', '0330/1 4200'],
    ['0215/1 8000'],
    ['0451/3 7500'],
  ]);
  expect(items[2].load).toMatchObject({
    reference: 'PO-1003',
    terminal_id: 'East Rack',
    driver_id: 'Sam Whitlock',
    trailer_id: 'TR-02',
    assignments: [{ window_start: '2027-06-15T07:00:00-05:00' }, { window_end: '2027-06-15T15:00:00-05:00' }],
  });
});

test("a rule's finding lands on the cell that it came from", async () => {
  const { items, table } = await read('Orders', '', sample('loads'));
  const at = (field) => cellOf(items[2], table.columns, { field });
  expect(at('assignments[1].line_items[0].quantity')).toEqual({ row: 8, column: 4 });
  expect(at('assignments[1].window_end')).toEqual({ row: 8, column: 6 });
  expect(at('trailer_id')).toEqual({ row: 7, column: 9 });
});

describe('rows make loads', () => {
  const header = 'Reference,Site,Tank,Gallons,Date,Trailer';

  test('one reference on five days is five loads', async () => {
    const rows = [14, 15, 16, 17, 18].map((day) => `B-1,0042,1,5000,2027-06-${day},`);
    expect(await rowsOf(header, ...rows)).toEqual([[2], [3], [4], [5], [6]]);
  });

  test('another truck is another load, and a blank one is the same', async () => {
    const rows = ['TR-01', '', 'TR-02'].map((trailer, at) => `A,0042,${at + 1},900,2027-06-14,${trailer}`);
    expect(await rowsOf(header, ...rows)).toEqual([[2, 3], [4]]);
  });

  test('rows without a reference, or apart, are loads of their own', async () => {
    const rows = ['A', '', '', 'A'].map((reference, at) => `${reference},42,${at + 1},900,2027-06-14,`);
    expect(await rowsOf(header, ...rows)).toEqual([[2], [3], [4], [5]]);
  });

  test('a Load column decides instead', async () => {
    const rows = ['1,A', '2,A', '1,B'].map((start, at) => `${start},0042,${at + 1},900,2027-06-14,`);
    const { items } = await read(`Load,${header}`, ...rows);
    expect(items.map(({ rows, load }) => [rows, load.reference])).toEqual([
      [[2, 4], 'A, B'],
      [[3], 'A'],
    ]);
  });

  test('a row at fault stays in its load, so that the load is not written without it', async () => {
    const rows = await rowsOf(header, 'A,0042,1,900,2027-06-14,TR-01', 'A,0042,2,900,soon,TR-O1');
    expect(rows).toEqual([[2, 3]]);
  });

  test('rows of one load may not name two trailers', async () => {
    const rows = ['1,A,0042,1,900,2027-06-14,TR-01', '1,A,0042,2,900,2027-06-14,TR-02'];
    const { items } = await read(`Load,${header}`, ...rows);
    expect(items[0].errors).toMatchObject([{ rule: 'conflicting_rows', row: 3, column: 6 }]);
  });

  test('a row pasted twice is pointed out', async () => {
    const { items } = await read(header, 'A,0042,1,900,2027-06-14,', 'A,0042,1,900,2027-06-14,');
    expect(items[0].warnings).toMatchObject([{ rule: 'repeated_row', row: 3, column: 3 }]);
  });
});

describe('names', () => {
  test.each([
    ['0042', '0042'],
    ['42', '42'],
    ['107', '0107'],
    ['cafe ole express', '0215'],
    ['Maple Grove Coop', '0107'],
    ['Store #330', '0330'],
    ['Route 9 Travel Plaza (0451)', '0451'],
  ])('%s is site %s', async (name, id) => {
    expect((await one(name, '1')).load.assignments[0].site_id).toBe(id);
  });

  test.each([
    ['042', 'ambiguous_name', ['0042', '42']],
    ['Maple', 'unknown_name', ['0042', '0107']],
    ['Harbor', 'unknown_name', ['42']],
    ['Harbour Fuel Stop', 'unknown_name', ['42']],
  ])('%s is not guessed, and offers candidates', async (name, rule, values) => {
    const { errors } = await one(name, '1');
    expect(errors).toMatchObject([{ rule, row: 2, column: 0 }]);
    expect(errors[0].extra.candidates.map(({ value }) => value)).toEqual(values);
  });

  test('a name beside the code puts back the zeros that a spreadsheet dropped', async () => {
    const rows = ['42,Maple Street Market', '42,Harbor Fuel Stop', '0330,Harbor Fuel Stop'];
    const { items } = await read(
      'Site #,Site name,Tank,Qty,Date',
      ...rows.map((row) => `${row},1,900,6/14/27`),
    );
    expect(items.map(({ load }) => load.assignments[0].site_id)).toEqual(['0042', '42', undefined]);
    expect(items[2].errors).toMatchObject([{ rule: 'ambiguous_name' }]);
  });

  test('a product is enough where the site has one tank of it, and a tank is enough anywhere', async () => {
    expect(linesOf(await one('0042', '', 'DSL'))).toEqual(['0042/3 5000']);
    expect((await one('0042', 'Tank 2')).load.assignments[0].line_items[0].product_id).toBe('Premium 93');
    const { errors } = await one('42', '', 'Regular 87');
    expect(errors).toMatchObject([{ column: 1, extra: { candidates: [{ value: '1' }, { value: '2' }] } }]);
  });

  test('a driver may be written surname first, and an unknown one is not dropped', async () => {
    expect((await one('42', '1', '', '"Pena, Luis"')).load.driver_id).toBe('Luis Peña');
    expect((await one('42', '1', '', 'Luis')).errors).toMatchObject([{ kind: 'REF_NOT_FOUND', column: 3 }]);
  });
});

describe('the wide sheet', () => {
  test('has a row for each site and a column for each product', async () => {
    const { items, notes } = await read(
      'Store,Date,Window,UNL (gal),Premium,Diesel gallons,Total gallons',
      '0042,6/14/2027,6am-noon,"5,700",0,2000,7700',
      '0330,6/14/2027,6am-noon,,-,,',
      '0451,6/14/2027,6am-noon,,1500,,1500',
    );
    expect(items.map(linesOf)).toEqual([['0042/1 5700', '0042/3 2000'], ['0451/2 1500']]);
    expect(notes).toContain('Row 3 was passed over: it orders nothing.');
  });

  test('does not choose between two tanks, unless a Tank column does', async () => {
    const { items } = await read(
      'Site,Date,Tank,Regular,ULSD',
      '42,6/14/27,,4000,',
      '42,6/14/27,2,4000,3000',
    );
    expect(items[0].errors).toMatchObject([{ rule: 'ambiguous_name', column: 3 }]);
    expect(linesOf(items[1])).toEqual(['42/2 4000', '42/3 3000']);
  });

  test('does not lose the gallons of a product that it does not know', async () => {
    const { items } = await read(
      'Site,Date,Regular,Race fuel',
      '0042,6/14/27,4000,',
      '0451,6/14/27,4000,800',
    );
    expect(items.map(({ errors }) => errors)).toMatchObject([[], [{ kind: 'REF_NOT_FOUND', column: 3 }]]);
  });
});

test('an empty quantity is missing, not zero', async () => {
  const { items } = await read('Site,Tank,Gallons,Date', '0042,1,,2027-06-14');
  expect(items[0].errors).toMatchObject([{ kind: 'MISSING_FIELD', row: 2, column: 2 }]);
});

test('an unquoted 8,500 is refused, and never read as 8', async () => {
  const { items } = await read('Site,Tank,Date,Gallons,Notes', '0042,1,2027-06-14,8,500,');
  expect(items[0].errors).toMatchObject([{ rule: 'too_many_cells', row: 2 }]);
});

test('liters are not read as gallons', async () => {
  expect((await read('Site,Tank,Quantity (liters),Date', '42,1,900,6/14/27')).errors).toMatchObject([
    { rule: 'column_missing', field: 'quantity' },
  ]);
  const { items } = await read('Site,Tank,Quantity,UOM,Date', '42,1,900,L,6/14/27');
  expect(items[0].errors).toMatchObject([{ column: 3 }]);
});

test('two columns of one name are not chosen between', async () => {
  const { errors } = await read('Site,Tank,Gallons,Gallons,Date', '42,1,900,800,6/14/27');
  expect(errors).toMatchObject([{ rule: 'column_twice' }]);
});

test('more than 10,000 loads are refused', async () => {
  await expect(read('Site,Tank,Gallons,Date', '42,1,900,6/14/27\n'.repeat(10_001))).rejects.toMatchObject({
    body: { kind: 'OUT_OF_RANGE', extra: { max: 10_000 } },
  });
});

test('cells pasted without their header keep their first row', async () => {
  const { table, errors } = await read('0042\tULSD\t900', '42\tULSD\t800');
  expect(table.rows.map(({ row }) => row)).toEqual([1, 2]);
  expect(errors[0].rule).toBe('column_missing');
});

test('an account number stands for the site only where no other column does', async () => {
  const siteOf = async (header) =>
    (await read(`${header},Tank,Gallons,Date`, '0330,42,1,900,6/14/27')).items[0].load.assignments[0].site_id;
  expect([await siteOf('Account #,Site'), await siteOf('Account #,Dock')]).toEqual(['42', '0330']);
});
