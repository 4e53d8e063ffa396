import { describe, expect, test } from 'vitest';
import { hour, stop, Yard } from '../testing/yard.ts';

const drop = (gallons, at = 6) => ({ assignments: [stop(at, at + 6, { a: gallons })] });
const line = 'assignments[0].line_items[0]';

test("another site's tank is refused, and the fix is the one tank here of that product", () => {
  const yard = new Yard().with('sites', 'oak', { name: 'Oak' }).withTank('d', { site_id: 'oak' });
  const assignments = [{ ...stop(6, 12, { a: 5000 }), site_id: 'oak' }];
  expect(yard.findings({ assignments })).toMatchObject([
    { rule: 'tank_not_at_site', kind: 'VALIDATION', field: `${line}.tank_id`, fix: { value: 'd' } },
  ]);
});

test('a red-tagged tank takes no delivery', () => {
  expect(new Yard().withTank('a', { red_tagged: true }).findings()).toMatchObject([
    { rule: 'tank_red_tagged', kind: 'VALIDATION', field: `${line}.tank_id` },
  ]);
});

test('tank_capacity begins past the whole capacity, over all the stops of a load', () => {
  expect(new Yard().rules(drop(10_000))).toEqual(['tank_overfill']);
  expect(new Yard().findings(drop(10_000.1))).toMatchObject([
    { rule: 'tank_capacity', kind: 'OUT_OF_RANGE', field: `${line}.quantity`, fix: { value: 9000 } },
  ]);
  const twice = [stop(6, 12, { a: 5000 }), stop(6, 12, { a: 5000.1 })];
  expect(new Yard().rules({ assignments: twice })).toEqual(['tank_capacity']);
});

test.each([
  [null, 499.9, true],
  [null, 500, false],
  [3000, 1499.9, true],
  [3000, 1500, false],
  [3000, 6000, false],
  [3000, 6000.1, true],
])('where the usual quantity is %s, %f gallons are unusual: %s', (usual_quantity, gallons, unusual) => {
  const yard = new Yard().withFacts('a', { usual_quantity });
  expect(yard.rules(drop(gallons))).toEqual(unusual ? ['quantity_unusual'] : []);
});

describe('tank_overfill', () => {
  const selling = (level, readAt = 0) =>
    new Yard().withTank('a', { daily_usage: 2400 }).withLevel(level, readAt);

  test.each([
    ['a tank of 10,000 holding 6,000', new Yard().withLevel(6000), 3000],
    ['sales until the window opens', selling(6000), 3600],
    ['sales since the reading', selling(6000, -10), 4600],
    ['a tank that went dry, never below empty', selling(1000, -48).withLoad(drop(2000, 0)), 7600],
    ['an earlier open drop', selling(4000).withLoad(drop(2000, 1)), 3600],
    ['a later drop that must still fit', selling(6000).withLoad(drop(4000, 30)), 2000],
    [
      'a cancelled load, which takes none',
      selling(6000).withLoad(drop(2000, 1), { status: 'cancelled' }),
      3600,
    ],
    ['a drop almost 7 days overdue, counted now', selling(4000).withLoad(drop(2000, -173)), 3600],
    ['a drop over 7 days overdue, not counted', selling(4000).withLoad(drop(2000, -175)), 5600],
    [
      'a delivery since the reading',
      selling(4000, -10).withLoad(drop(2000, -30), { delivered_at: hour(-9) }),
      4600,
    ],
    [
      'a delivery before the reading',
      selling(4000, -10).withLoad(drop(2000, -9), { delivered_at: hour(-11) }),
      6600,
    ],
    ['a reading of 7 days ago', new Yard().withLevel(6000, -168), 3000],
    ['an older reading, so the level is unknown', new Yard().withLevel(6000, -168.1), 9000],
    ['no reading, and a drop 24 hours on', new Yard().withLoad(drop(2000, 30)), 7000],
    ['no reading, and a drop further on', new Yard().withLoad(drop(2000, 30.1)), 9000],
  ])('room with %s', (_, yard, room) => {
    const overfills = (gallons) =>
      yard.findings(drop(gallons)).filter(({ rule }) => rule === 'tank_overfill');
    expect(overfills(room)).toEqual([]);
    expect(overfills(room + 0.1)).toMatchObject([
      { field: `${line}.quantity`, extra: { room, over: 0.1 }, fix: { value: room } },
    ]);
  });

  test("counts the load's own earlier stop", () => {
    const assignments = [stop(6, 12, { a: 2000 }), stop(7, 12, { a: 1001 })];
    expect(new Yard().withLevel(6000).findings({ assignments })).toMatchObject([
      { rule: 'tank_overfill', field: 'assignments[1].line_items[0].quantity', extra: { over: 1 } },
    ]);
  });
});

describe('runout_before_delivery', () => {
  const dryAtHour10 = () => new Yard().withTank('a', { daily_usage: 2400 }).withLevel(1000);

  test.each([
    [10, []],
    [10.1, ['runout_before_delivery']],
    [72, ['runout_before_delivery']],
    [72.1, []],
  ])('for a tank that is dry at hour 10, a window at hour %f meets %j', (opens, rules) => {
    expect(dryAtHour10().rules(drop(5000, opens))).toEqual(rules);
  });

  test('is not claimed where another load comes in time, unless that one is on hold', () => {
    expect(dryAtHour10().withLoad(drop(3000, 2)).rules(drop(5000, 20))).toEqual([]);
    const held = dryAtHour10().withLoad(drop(3000, 2), { status: 'on_hold' });
    expect(held.rules(drop(5000, 20))).toEqual(['runout_before_delivery']);
  });

  test('is not claimed without a recent reading', () => {
    expect(dryAtHour10().withLevel(1000, -169).rules(drop(5000, 20))).toEqual([]);
  });
});

test.each([
  ['the same gallons in an overlapping window', drop(2000, 11.9), true],
  ['the same gallons in the next window', drop(2000, 12), false],
  ['other gallons in the same window', drop(2001), false],
  ['the same reference on the same day', { ...drop(3000, 23.9), reference: 'po-1' }, true],
  ['a blanket order on the next day', { ...drop(2000, 24), reference: 'PO-1' }, false],
  [
    'the same reference for another tank',
    { assignments: [stop(6, 12, { b: 2000 })], reference: 'PO-1' },
    false,
  ],
])('possible_duplicate, for %s', (_, draft, duplicate) => {
  const first = { ...drop(2000), reference: 'PO-1' };
  expect(new Yard().withLoad(first).rules(draft)).toEqual(duplicate ? ['possible_duplicate'] : []);
  expect(new Yard().withLoad(first, { status: 'cancelled' }).rules(draft)).toEqual([]);
});
