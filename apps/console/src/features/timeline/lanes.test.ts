import type { Load } from '@ullage/contract/loads';
import { HOUR } from '@ullage/dispatch/time';
import { expect, test } from 'vitest';
import { axisOf, boxOf, xOf } from './axis.ts';
import { lanesOf } from './lanes.ts';

const ZONE = 'America/Chicago';
const axis = axisOf('2027-06-08', ZONE);
const rosa = { id: 'rosa', name: 'Rosa', time_off: [] };

const trip = (id: string, from: string, to: string, driver_id = 'rosa') =>
  ({
    id,
    driver_id,
    driver_name: 'Archived',
    start_at: `2027-06-08T${from}-05:00`,
    end_at: `2027-06-08T${to}-05:00`,
  }) as Load;

test('trips that overlap go one under another, and those that only touch do not', () => {
  const loads = [trip('c', '08:00', '10:00'), trip('a', '06:00', '08:00'), trip('b', '07:00', '09:00')];
  const [lane] = lanesOf([rosa], loads, axis, ({ id }) => id !== 'b');
  expect(lane?.bars.map(({ load, level, faint }) => [load.id, level, faint])).toEqual([
    ['a', 0, false],
    ['b', 1, true],
    ['c', 0, false],
  ]);
});

test('an archived driver keeps a lane on a day that they drove', () => {
  const lanes = lanesOf([rosa], [trip('a', '06:00', '08:00', 'gone')], axis, () => true);
  expect(lanes.map(({ driver, bars }) => [driver.name, bars.length])).toEqual([
    ['Archived', 1],
    ['Rosa', 0],
  ]);
});

test.each([
  ['2027-03-14', 23],
  ['2027-06-08', 24],
  ['2027-11-07', 25],
])('a day off on %s lasts %i hours', (day, hours) => {
  const away = { ...rosa, time_off: [{ from: day, to: day }] };
  const [lane] = lanesOf([away], [], axisOf(day, ZONE), () => true);
  expect(lane?.off.map(({ start, end }) => (end - start) / HOUR)).toEqual([hours]);
});

test('a trip beyond the axis is drawn at its end', () => {
  const { left, width } = boxOf(axis, { start: axis.end + HOUR, end: axis.end + 3 * HOUR });
  expect([left + width, width]).toEqual([xOf(axis, axis.end), 60]);
});
