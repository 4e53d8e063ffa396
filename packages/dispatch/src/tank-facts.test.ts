import type { Tank } from '@ullage/contract/records';
import { expect, test } from 'vitest';
import type { Drop } from './projection.ts';
import { learnFacts } from './tank-facts.ts';
import { DAY } from './time.ts';

/** Readings are half a day apart, in a tank of 10,000 gallons. */
const learn = (volumes: number[], deliveries: Drop[] = []) =>
  learnFacts(
    { capacity: 10_000 } as Tank,
    volumes.map((volume, index) => ({ volume, at: ((index + 1) * DAY) / 2 })),
    deliveries,
  );

test('usage is measured once there are three intervals', () => {
  expect(learn([8000, 7500, 7000]).measured_usage).toBeNull();
  expect(learn([8000, 7500, 7000, 6500])).toMatchObject({ measured_usage: 1000, usage_spread: 0 });
});

test('a delivery explains a rise', () => {
  const facts = learn([3000, 2500, 2000, 7500], [{ at: 1.7 * DAY, gallons: 6000 }]);
  expect(facts).toMatchObject({ measured_usage: 1000, reading: { volume: 7500 } });
  expect(facts.flagged_reading).toBeUndefined();
});

test.each([
  ['over capacity', [8000, 7500, 7000, 65_000, 6000, 5500]],
  ['too high', [6000, 5500, 5000, 4500, 4000, 8500, 3000, 2500, 2000]],
  ['a digit short', [8000, 7500, 7000, 6500, 6000, 550, 5000, 4500, 4000]],
  ['from a dry tank', [2000, 1500, 1000, 500, 0, 0, 0]],
])('a reading that is %s does not bend the usage', (_, volumes) => {
  expect(learn(volumes).measured_usage).toBe(1000);
});

test('a latest reading over capacity is flagged and sets no level', () => {
  expect(learn([8000, 75_000])).toMatchObject({
    reading: { volume: 8000 },
    flagged_reading: { volume: 75_000, flag: 'over_capacity' },
  });
});

test('a jump is flagged until the next reading bears it out', () => {
  expect(learn([3000, 2500, 8000])).toMatchObject({
    flagged_reading: { volume: 8000, flag: 'unexplained_jump' },
    reading_before_jump: { volume: 2500 },
  });
  expect(learn([3000, 2500, 8000, 7500]).flagged_reading).toBeUndefined();
});
