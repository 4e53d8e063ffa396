import type { Tank } from '@ullage/contract/records';
import { expect, test } from 'vitest';
import { hour, stop, Yard } from '../testing/yard.ts';
import { forecastOf } from './forecast.ts';
import { Trailers } from './trailers.ts';
import { watchOf } from './watch.ts';

function forecast({ ground }: Yard) {
  const watch = watchOf(ground.catalog.tanks.get('a') as Tank, ground);
  return forecastOf(watch, new Trailers(ground.catalog, ground.now), ground);
}

/** It sells 100 gallons an hour, and is low at 1,000. */
const selling = (capacity = 10_000) =>
  new Yard().withTank('a', { capacity, low_level: 1000, daily_usage: 2400 });

test.each([
  [2200, 'must_go'],
  [2201, 'should_go'],
  [3400, 'should_go'],
  [3401, 'could_go'],
  [9290, 'could_go'],
  [9300, 'not_yet'],
])('a tank of 20,000 gallons that holds %i is %s', (level, urgency) => {
  expect(forecast(selling(20_000).withLevel(level)).urgency).toBe(urgency);
});

test('a load that is coming is listed, and the tank stays urgent until it is in', () => {
  const yard = selling()
    .withLevel(2000, -2)
    .withLoad({ assignments: [stop(3, 6, { a: 5000 })] });
  expect(forecast(yard)).toMatchObject({
    level: 1800,
    low_at: hour(8),
    urgency: 'must_go',
    coming: [{ number: 'L-1', gallons: 5000, at: hour(3) }],
  });
});

test('a jump that no delivery explains neither hides a runout nor leaves room to overfill', () => {
  const reading = { volume: 8000, read_at: hour(0) };
  const yard = selling().withFacts('a', {
    reading,
    flagged_reading: { ...reading, flag: 'unexplained_jump' },
    reading_before_jump: { volume: 2700, read_at: hour(-12) },
  });
  expect(forecast(yard)).toMatchObject({ level: 1500, low_at: hour(5), urgency: 'must_go' });
  expect(yard.rules()).toEqual(['tank_overfill']);
});

test.each([
  ['no_reading', selling()],
  ['old_reading', selling().withLevel(5000, -8 * 24)],
  ['no_usage', new Yard().withLevel(5000)],
])('with %s no time is invented', (obstacle, yard) => {
  expect(forecast(yard)).toMatchObject({ obstacle, urgency: 'unknown', low_at: null, fits_at: null });
});
