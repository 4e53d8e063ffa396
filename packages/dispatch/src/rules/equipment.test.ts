import { expect, test } from 'vitest';
import { stop, Yard } from '../testing/yard.ts';

const withTrailer = (given) =>
  new Yard().with('trailers', 'barrel', { code: 'TR-1', compartments: [3000, 2000, 1500, 2700], ...given });
const carrying = (gallons, product?) => ({
  trailer_id: 'barrel',
  assignments: [stop(6, 12, gallons, product)],
});

test.each([
  [{ a: 4500, b: 4200 }, false, []],
  [{ a: 4700, b: 3000, c: 1000 }, false, []],
  [{ a: 4300, b: 4300 }, false, []],
  [{ a: 4600, b: 4100 }, false, []],
  [{ a: 5100, b: 3500 }, false, []],
  [{ a: 5100, b: 3500.1 }, false, ['compartment_fit']],
  [{ a: 5100, b: 3500.1 }, true, []],
])('%j in compartments of 3000, 2000, 1500 and 2700 (metered: %s) meets %j', (gallons, metered, rules) => {
  expect(withTrailer({ metered }).rules(carrying(gallons))).toEqual(rules);
});

test('compartment_fit is an error at the trailer, and offers one that fits', () => {
  const yard = withTrailer({ compartments: [4999.9] }).with('trailers', 'big', {
    code: 'TR-2',
    compartments: [5000],
  });
  expect(yard.findings(carrying({ a: 5000 }))).toMatchObject([
    { rule: 'compartment_fit', kind: 'OUT_OF_RANGE', field: 'trailer_id', fix: { value: 'big' } },
  ]);
});

test.each([
  ['DEF', 'def'],
  ['Jet A', 'jet'],
])('%s needs a trailer of its own', (product_id, family) => {
  const load = carrying({ a: 3000 }, product_id);
  expect(withTrailer({}).withTank('a', { product_id }).findings(load)).toMatchObject([
    { rule: 'trailer_unsuitable', kind: 'VALIDATION', field: 'trailer_id' },
  ]);
  expect(
    withTrailer({ families: [family] })
      .withTank('a', { product_id })
      .rules(load),
  ).toEqual([]);
});

test('overweight begins past 80,000 lb, and is only a warning while a tare is a default', () => {
  const load = (gallons) => ({ ...carrying({ a: gallons }), tractor_id: 'cab' });
  const weighed = withTrailer({ tare_lb: 12_400 }).with('tractors', 'cab', { code: 'C-1', tare_lb: 18_000 });
  expect(weighed.rules(load(8000))).toEqual([]);
  expect(weighed.findings(load(8000.1))).toMatchObject([
    { rule: 'overweight', kind: 'OUT_OF_RANGE', field: 'trailer_id', fix: { value: 8000 } },
  ]);

  const guessed = withTrailer({ tare_lb: 14_400 });
  expect(guessed.rules(load(8000))).toEqual([]);
  expect(guessed.judge(load(8000.1))).toMatchObject({ errors: [], warnings: [{ rule: 'overweight' }] });
});

test("a trailer's test holds through its due date", () => {
  expect(withTrailer({ test_due: '2027-06-08' }).rules(carrying({ a: 5000 }))).toEqual([]);
  expect(withTrailer({ test_due: '2027-06-07' }).findings(carrying({ a: 5000 }))).toMatchObject([
    { rule: 'trailer_test_overdue', kind: 'VALIDATION', field: 'trailer_id' },
  ]);
});

test.each([
  [[], []],
  [['other', 'barrel'], []],
  [['other'], ['equipment_off_allowlist']],
])('a site that lists the trailers %j meets %j', (allowed_trailer_ids, rules) => {
  const yard = new Yard().with('sites', 'maple', { name: 'Maple Street', allowed_trailer_ids });
  expect(yard.rules(carrying({ a: 5000 }))).toEqual(rules);
});
