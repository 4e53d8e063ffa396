import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyCompany, yardOf } from '../testing/any-company.ts';
import { HOUR } from '../time.ts';
import { finish, suggestLoads } from './suggest.ts';
import { servedTanks, watchOf } from './watch.ts';

/** The warnings that a tank's own plight can call for. Any other would be the planner's fault. */
const unavoidable = ['quantity_unusual', 'runout_before_delivery', 'possible_duplicate'];

test('suggestions, validated together, have no error and no overfill, and leave out no tank', () => {
  let suggested = 0;
  fc.assert(
    fc.property(anyCompany, fc.constantFrom(6, 24, 72), (company, hours) => {
      const { items, uncovered } = finish(suggestLoads(yardOf(company).ground, hours));
      // The rules have nothing to weed out, unless a trailer's test lapses before the load is due.
      if (!company.trailers.some(({ test_due }) => test_due))
        expect(uncovered.filter(({ cause }) => cause === 'refused')).toEqual([]);

      const yard = yardOf(company);
      for (const { load } of items) {
        expect(yard.findings(load).filter(({ rule }) => !unavoidable.includes(rule))).toEqual([]);
        yard.withLoad(load);
      }
      const { ground } = yard;
      const due = servedTanks(ground.catalog).filter(
        (tank) => watchOf(tank, ground).due <= ground.now + hours * HOUR,
      );
      expect(uncovered.map(({ tank_id }) => tank_id)).toEqual(
        expect.arrayContaining(due.map(({ id }) => id)),
      );
      suggested += items.length;
    }),
    { seed: 6, numRuns: 120 },
  );
  expect(suggested).toBeGreaterThan(300);
}, 60_000);
