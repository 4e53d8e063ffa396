import { expect, test } from 'vitest';
import { hour, stop, Yard } from '../testing/yard.ts';

const MINUTE = 1 / 60;
const between = (from, to) => ({ assignments: [stop(from, to, { a: 5000 })] });

test('an ordinary good load has no findings, with or without its crew and start', () => {
  const crew = { terminal_id: 'river', driver_id: 'luis', tractor_id: 'cab', trailer_id: 'barrel' };
  for (const draft of [{}, crew, { ...crew, start_at: hour(6) }]) {
    expect(new Yard().withLevel(3000).rules(draft)).toEqual([]);
  }
});

test.each([
  [-1, ['window_inverted']],
  [0, ['window_inverted']],
  [MINUTE, ['window_short']],
  [2 - MINUTE, ['window_short']],
  [2, []],
])('a window of %f hours meets %j', (length, rules) => {
  expect(new Yard().rules(between(6, 6 + length))).toEqual(rules);
});

test('window_inverted is an error at the end, and its fix mends it', () => {
  const [finding] = new Yard().findings(between(6, 5));
  expect(finding).toMatchObject({ kind: 'VALIDATION', field: 'assignments[0].window_end' });
  expect(Date.parse(finding.fix.value)).toBe(Date.parse(hour(12)));
});

test("a threshold is the organization's to set", () => {
  expect(new Yard({ min_window_hours: 1 }).rules(between(6, 7))).toEqual([]);
});

test('window_past begins when the window closes', () => {
  expect(new Yard().rules(between(-4, MINUTE))).toEqual([]);
  expect(new Yard().rules(between(-4, 0))).toEqual(['window_past']);
});

// Loading and the flat drive take an hour together.
test.each([
  [11, []],
  [11 + MINUTE, ['window_missed']],
  [4, []],
  [4 - MINUTE, ['window_missed']],
])('a trip that starts at hour %f, for a window from 6 to 12, meets %j', (start, rules) => {
  expect(new Yard().rules({ start_at: hour(start) })).toEqual(rules);
});

test('driving time comes from the coordinates, where there are some', () => {
  const yard = new Yard()
    .with('terminals', 'river', { name: 'Riverside', lat: 41, lon: -90 })
    .with('sites', 'maple', { name: 'Maple Street', lat: 42, lon: -90 });
  const [late] = yard.findings({ terminal_id: 'river', start_at: hour(10) });
  expect(late.message).toMatch(/12:40.*40 min/);
});

test('stops in an order that no start can meet are pointed out before there is a start', () => {
  const assignments = [stop(12, 16, { a: 3000 }), stop(6, 10, { b: 3000 })];
  expect(new Yard().findings({ assignments })).toMatchObject([
    { rule: 'window_missed', field: 'assignments[1].window_end' },
  ]);
});

test.each([
  ['2028-03-12T02:30', '2028-03-12T09:00', ['time_skipped']],
  ['2027-11-07T01:30', '2027-11-07T09:00', ['time_repeated']],
  ['2028-03-12T01:00', '2028-03-12T03:30', ['window_short']],
  ['2027-11-07T00:45', '2027-11-07T02:00', []],
])('across a clock change, a window from %s to %s meets %j', (window_start, window_end, rules) => {
  const assignments = [{ ...stop(0, 0, { a: 5000 }), window_start, window_end }];
  expect(new Yard().rules({ assignments })).toEqual(rules);
});
