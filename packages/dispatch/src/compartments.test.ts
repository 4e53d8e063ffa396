import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitCompartments } from './compartments.ts';

/** Tries every way of giving each compartment to one parcel. */
function fitsByBruteForce([size, ...rest], wanted) {
  if (size === undefined) return wanted.every((gallons) => gallons <= 0);
  return wanted.some((gallons, parcel) => fitsByBruteForce(rest, wanted.with(parcel, gallons - size)));
}

const hundreds = (max, maxLength) =>
  fc.array(
    fc.integer({ min: 1, max }).map((count) => count * 100),
    { minLength: 1, maxLength },
  );

test('it finds a way exactly when brute force does, and that way stows every gallon', () => {
  const verdicts = { true: 0, false: 0 };
  const agrees = fc.property(hundreds(35, 6), hundreds(50, 4), (compartments, parcels) => {
    const fillings = fitCompartments(compartments, parcels);
    const fits = fitsByBruteForce(compartments, parcels);
    verdicts[fits]++;
    expect(fillings !== undefined).toBe(fits);
    if (!fillings) return;
    const stowed = parcels.map(() => 0);
    fillings.forEach((filling, index) => {
      if (filling) stowed[filling.parcel] += filling.gallons;
      expect(filling?.gallons ?? 0).toBeLessThanOrEqual(compartments[index]);
    });
    expect(stowed).toEqual(parcels);
  });
  fc.assert(agrees, { seed: 7, numRuns: 4000 });
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(1000);
});

test('it finds the way that taking the largest compartments first would miss', () => {
  expect(fitCompartments([3000, 2000, 2000], [4000, 3000]).map(({ parcel }) => parcel)).toEqual([1, 0, 0]);
});

test('tenths of a gallon do not drift', () => {
  expect(fitCompartments([0.1, 0.7], [0.8])).toHaveLength(2);
});
