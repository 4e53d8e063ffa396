import { expect, test } from 'vitest';
import { hour, stop, Yard } from '../testing/yard.ts';

const MINUTE = 1 / 60;
const withDriver = (given) => new Yard().with('drivers', 'luis', { name: 'Luis', ...given });

/** Two hours from loading until back at the terminal, with a wide window. */
const trip = (start, tank = 'a', crew = { driver_id: 'luis' }) => ({
  ...crew,
  start_at: hour(start),
  assignments: [stop(start - 4, start + 8, { [tank]: 1000 + Math.round(start) })],
});

test.each(['hazmat_expires', 'medical_expires'])(
  '%s holds through its date, to the end of the trip',
  (paper) => {
    const yard = withDriver({ [paper]: '2027-06-08' });
    expect(yard.rules(trip(22))).toEqual([]);
    expect(yard.findings(trip(22 + MINUTE))).toMatchObject([
      { rule: 'driver_unqualified', kind: 'VALIDATION', field: 'driver_id' },
    ]);
  },
);

test.each([
  [22, []],
  [22 + MINUTE, ['driver_pto']],
  [72 - MINUTE, ['driver_pto']],
  [72, []],
])('with the next two days off, a trip at hour %f meets %j', (start, rules) => {
  const yard = withDriver({ time_off: [{ from: '2027-06-09', to: '2027-06-10' }] });
  expect(yard.rules(trip(start))).toEqual(rules);
});

test('time off counts before a load has a start', () => {
  const yard = withDriver({ time_off: [{ from: '2027-06-08', to: '2027-06-08' }] });
  expect(yard.rules({ driver_id: 'luis' })).toEqual(['driver_pto']);
});

test.each([
  [undefined, []],
  [['river'], []],
  [['lake'], ['driver_not_carded']],
  [[], ['driver_not_carded']],
])('a driver with the cards %j meets %j', (terminal_ids, rules) => {
  expect(withDriver({ terminal_ids }).rules({ driver_id: 'luis', terminal_id: 'river' })).toEqual(rules);
});

test.each([{ driver_id: 'luis' }, { tractor_id: 'cab' }, { trailer_id: 'barrel' }])(
  'double_booked judges %j by the trips, not by the windows',
  (crew) => {
    const yard = new Yard().withLoad(trip(8, 'b', crew));
    for (const free of [6, 10]) expect(yard.rules(trip(free, 'a', crew))).toEqual([]);
    for (const busy of [6 + MINUTE, 10 - MINUTE]) {
      expect(yard.findings(trip(busy, 'a', crew))).toMatchObject([
        { rule: 'double_booked', field: Object.keys(crew)[0], fix: { field: 'start_at' } },
      ]);
    }
    expect(yard.rules({ ...trip(8, 'a', crew), start_at: null })).toEqual([]);
  },
);

test.each([
  [[6, 12], 18, []],
  [[6, 12], 18 + MINUTE, ['shift_too_long']],
  [[6, 12], 24 - MINUTE, ['shift_too_long']],
  [[6, 12], 24, []],
  [[12, 18.1], 6, ['shift_too_long']],
  [[6, 20], 13, ['shift_too_long']],
])('beside trips at the hours %j, one at %f meets %j', (others, start, rules) => {
  const yard = new Yard();
  for (const other of others) yard.withLoad(trip(other, 'b'));
  expect(yard.rules(trip(start))).toEqual(rules);
});
