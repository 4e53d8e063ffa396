import { expect, test } from 'vitest';
import { checkNet, correctionFactor, densityOf } from './net-gallons.ts';

const regular = { name: 'Regular 87', family: 'gasoline', lb_per_gal: 6.2 };
const doubts = (product, lifted) => checkNet(product, lifted, 'net').map(({ message }) => message);

test.each([650, 780, 800, 850])(
  'at %d kg/m³, net is gross at 60 °F, less above it and more below',
  (density) => {
    expect(correctionFactor(density, 60)).toBe(1);
    expect(correctionFactor(density, 61)).toBeLessThan(1);
    expect(correctionFactor(density, 59)).toBeGreaterThan(1);
  },
);

test.each([770.352, 787.5195, 838.3127])('the groups meet without a step at %d kg/m³', (density) => {
  expect(correctionFactor(density - 0.0001, 100)).toBeCloseTo(correctionFactor(density, 100), 5);
});

test('API gravity goes before the weight of a gallon', () => {
  expect(densityOf({ api_gravity: 10, lb_per_gal: 6.2 })).toBeCloseTo(999.016);
  expect(densityOf({ lb_per_gal: 8.3372 })).toBeCloseTo(999.016, 1);
});

test('a net figure near the formula passes, and swapped digits do not', () => {
  expect(doubts(regular, { gross: 5000, net: 4955, temperature_f: 75 })).toEqual([]);
  expect(doubts(regular, { gross: 5000, net: 4595, temperature_f: 75 })).toEqual([
    '5,000 gal of Regular 87 at 75 °F is about 4,949.1 gal net, not 4,595 gal.',
  ]);
});

test('without a temperature, and for DEF, only an impossible figure is doubted', () => {
  expect(doubts(regular, { gross: 5000, net: 4900 })).toEqual([]);
  expect(doubts(regular, { gross: 5000, net: 490 })).toHaveLength(1);
  expect(doubts({ family: 'def', lb_per_gal: 9.1 }, { gross: 5000, net: 5000, temperature_f: 95 })).toEqual(
    [],
  );
});
