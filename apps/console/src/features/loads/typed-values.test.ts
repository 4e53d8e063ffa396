import { expect, test } from 'vitest';
import { readGallons, wallTime } from './typed-values.ts';

test.each(['8500', '8,500', '8 500', '8500 gal', ' 8,500.0 gallons '])('%j is 8,500 gallons', (typed) => {
  expect(readGallons(typed)).toBe(8500);
});

test.each(['8,5', '85,00', '1e3', '0x10', 'gal', '.'])('%j is not guessed at', (typed) => {
  expect(readGallons(typed)).toBe(typed);
});

test('blank is not zero', () => {
  expect(readGallons('  ')).toBeUndefined();
});

test("an instant is shown on the site's clock, and a local time as it was typed", () => {
  expect(wallTime('2027-06-09T05:30:00Z', 'America/Denver')).toBe('2027-06-08T23:30');
  expect(wallTime('2027-03-14T02:30', 'America/Chicago')).toBe('2027-03-14T02:30');
});
