import { expect, test } from 'vitest';
import { delayAfter } from './retry.ts';

test('the wait doubles with each attempt, with jitter', () => {
  const delays = Array.from({ length: 50 }, () => delayAfter(3, 1000));
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(2000);
  expect(Math.max(...delays)).toBeLessThanOrEqual(4000);
  expect(new Set(delays).size).toBeGreaterThan(1);
});

test('Retry-After is honoured as seconds or as a date, and passed over when it is neither', () => {
  expect(delayAfter(1, 100, '7')).toBe(7000);
  expect(delayAfter(1, 100, new Date(Date.now() + 3_600_000).toUTCString())).toBeGreaterThan(3_000_000);
  expect(delayAfter(1, 100, 'soon')).toBeLessThanOrEqual(100);
});
