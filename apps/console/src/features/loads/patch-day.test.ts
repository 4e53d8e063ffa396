import { expect, test } from 'vitest';
import { patchDay } from './patch-day.ts';

const DAY = '2027-06-08';
const load = (serial, opens, version = 1) => ({
  id: String(serial),
  number: `L-${serial}`,
  version,
  assignments: [{ window_start: `${opens}:00-05:00` }],
});
const [early, late] = [load(999, `${DAY}T06:00`, 2), load(1001, `${DAY}T09:00`)];

test('a new load takes its place by window, then by number', () => {
  const added = load(1000, `${DAY}T06:00`);
  expect(patchDay([early, late], DAY, [added])).toEqual([early, added, late]);
});

test('a load that moved to another day leaves, and an older word of it does not bring it back', () => {
  expect(patchDay([early, late], DAY, [load(999, '2027-06-09T06:00', 3), early])).toEqual([late]);
});

test('an older version, or a load of another day, changes nothing', () => {
  const loads = [early, late];
  expect(patchDay(loads, DAY, [load(999, `${DAY}T23:00`), load(5, '2027-06-09T06:00')])).toBe(loads);
});

test("a driver's new name shows, though the load keeps its version", () => {
  const loads = [{ ...early, driver_name: 'Rosa Vance' }];
  const renamed = { ...early, driver_name: 'Rosa Hale' };
  expect(patchDay(loads, DAY, [renamed])).toEqual([renamed]);
  expect(patchDay(loads, DAY, structuredClone(loads))).toBe(loads);
});
