import { expect, test } from 'vitest';
import { whenDownTo } from './projection.ts';
import { HOUR, MINUTE } from './time.ts';

test('the moment that a tank runs dry is the same whenever it is asked', () => {
  const at = Date.parse('2027-06-14T06:00Z');
  const outlook = { safeFill: 27_000, reading: { at, volume: 10_525 }, dailyUsage: 9000, drops: [] };
  const answers = Array.from({ length: 200 }, (_, turn) => whenDownTo(outlook, 0, at + turn * 1237));
  expect(new Set(answers)).toEqual(new Set([at + 28 * HOUR + 4 * MINUTE]));
});
