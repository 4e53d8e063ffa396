import { describe, expect, test } from 'vitest';
import { sampleCompany } from '../testing/sample-company.ts';

const company = await sampleCompany();
const read = (headers, ...rows) =>
  company.read(
    'loads',
    [`Site\tTank\tGallons\t${headers}`, ...rows.map((row) => `42\t1\t900\t${row}`)].join('\n'),
  );
const windowOf = ({ errors, load }) =>
  errors[0]?.rule ?? `${load.assignments[0].window_start} ${load.assignments[0].window_end}`;
const windows = async (headers, ...rows) => (await read(headers, ...rows)).items.map(windowOf);
const ENDS = 'Window start\tWindow end';

test.each([
  '2027-03-15 06:00',
  '2027-03-15T06:00:00.000',
  '2027/3/15 6:00',
  '20270315T0600',
  '3/15/27 6:00 AM',
  '15/03/2027 06:00',
  '15.03.2027 06.00',
  '15-Mar-27 06:00',
  '15 Mar 2027, 6am',
  'Monday, March 15th, 2027 at 6 a.m.',
  '46461.25',
  '46461,25',
])('%s is 06:00 on 15 March at the site', async (start) => {
  expect(await windows(ENDS, `${start}\t12:00`)).toEqual([
    '2027-03-15T06:00:00-05:00 2027-03-15T12:00:00-05:00',
  ]);
});

test.each([
  '3/15 6:00',
  'Mar 15 6:00',
  'tomorrow',
  '2027-02-30 06:00',
  '2027-03-15 25:00',
  'Tue 3/15/27 6:00',
  '3/15/27 6:00 EST',
])('%s is not guessed at', async (start) =>
  expect(await windows(ENDS, `${start}\t12:00`)).toEqual(['invalid_format']),
);

test('an offset is kept', async () => {
  expect(
    await windows(ENDS, '2027-11-07T01:30:00-05:00\t2027-11-07 12:00Z', '2027-11-07 01:30 -0600\t9:00'),
  ).toEqual([
    '2027-11-07T01:30:00-05:00 2027-11-07T12:00:00Z',
    '2027-11-07T01:30:00-06:00 2027-11-07T09:00:00-06:00',
  ]);
  expect(await windows(ENDS, '2027-06-14T06:00-10:00\t2027-06-14T12:00-10:00')).toEqual([
    '2027-06-14T06:00:00-10:00 2027-06-14T12:00:00-10:00',
  ]);
});

test.each([
  ['06:00-12:00', '14T06:00', '14T12:00'],
  ['0600-1200', '14T06:00', '14T12:00'],
  ['6 AM to noon', '14T06:00', '14T12:00'],
  ['1-5pm', '14T13:00', '14T17:00'],
  ['22:00 – 04:00', '14T22:00', '15T04:00'],
  ['6pm-midnight', '14T18:00', '15T00:00'],
  ['12:00-06:00', '14T12:00', '14T06:00'],
  ['', '14T00:00', '15T00:00'],
])('a date with the window "%s" runs from %s to %s', async (window, from, to) => {
  expect(await windows('Date\tWindow', `2027-06-14\t${window}`)).toEqual([
    `2027-06-${from}:00-05:00 2027-06-${to}:00-05:00`,
  ]);
});

test('half a window is missing its other half', async () => {
  expect(
    await windows(ENDS, '2027-06-14 06:00\t', '\t2027-06-14 06:00', '2027-06-14 06:00\t2027-06-15'),
  ).toEqual(Array(3).fill('required'));
});

test('a range under a header for one end is not read as an offset', async () => {
  expect(await windows('Date\tFrom\tTo', '2027-06-14\t06:00-12:00\t14:00')).toEqual(['invalid_format']);
});

describe('day and month', () => {
  const days = async (...dates) => (await windows('Date', ...dates)).map((window) => window.split('T')[0]);

  test('one date settles its whole column', async () => {
    expect(await days('03/04/2027', '25/04/2027')).toEqual(['2027-04-03', '2027-04-25']);
  });

  test('with nothing to settle it the order is the US one, and the dates are spelled out', async () => {
    const { spelled, notes } = await read('Date', '03/04/2027');
    expect(spelled).toEqual([{ row: 2, column: 3, text: '4 Mar 2027' }]);
    expect(notes[0]).toContain('month first');
  });

  test('a column that holds both orders is refused where it matters', async () => {
    expect(await days('25/04/2027', '04/26/2027', '03/04/2027')).toEqual([
      '2027-04-25',
      'ambiguous_date',
      'ambiguous_date',
    ]);
  });
});
