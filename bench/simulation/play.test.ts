import { expect, test } from 'vitest';
import { play } from './play.ts';
import { reorderAt, suggested } from './policies.ts';

const small = { sites: 42, days: 7 };

test('suggested loads prevent runouts with full trucks, where reordering late does not', () => {
  const { runoutHours, retains, fullness, trips } = play(suggested(24), 1, small);
  expect([runoutHours, retains]).toEqual([0, 0]);
  expect(fullness / trips).toBeGreaterThan(95);

  const atTheLowLevel = reorderAt(({ tank }) => tank.low_level);
  expect(play(atTheLowLevel, 1, small).runoutHours).toBeGreaterThan(10);
});
