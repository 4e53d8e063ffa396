import { expect, test } from 'vitest';
import { stop, Yard } from '../testing/yard.ts';

test.each([
  ['ULSD', 'Regular 87', 'cross_drop'],
  ['Regular 87', 'ULSD', 'cross_drop'],
  ['ULSD', 'Kerosene', 'cross_drop'],
  ['Jet A', 'Kerosene', 'cross_drop'],
  ['DEF', 'ULSD', 'cross_drop'],
  ['Dyed ULSD', 'ULSD', 'cross_drop'],
  ['Heating oil', 'ULSD', 'cross_drop'],
  ['Regular 87', 'Midgrade 89', 'cross_drop'],
  ['E15', 'Regular 87', 'cross_drop'],
  ['Premium 93', 'Ethanol-free 90', 'cross_drop'],
  ['Premium 93', 'Regular 87', 'product_unusual'],
  ['Ethanol-free 90', 'Regular 87', 'product_unusual'],
  ['ULSD', 'Dyed ULSD', 'product_unusual'],
  ['Heating oil', 'Dyed ULSD', 'product_unusual'],
  ['Kerosene', 'ULSD', 'product_unusual'],
])('%s into a tank of %s is %s, and the fix is the product of the tank', (poured, held, rule) => {
  const yard = new Yard().withTank('a', { product_id: held });
  const findings = yard.findings({ assignments: [stop(6, 12, { a: 5000 }, poured)] });
  expect(findings).toMatchObject([
    { rule, field: 'assignments[0].line_items[0].product_id', fix: { value: held } },
  ]);
  expect(findings[0].kind).toBe(rule === 'cross_drop' ? 'VALIDATION' : undefined);
  expect(yard.rules({ assignments: [stop(6, 12, { a: 5000 }, held)] })).toEqual([]);
});

test.each([
  [undefined, []],
  [['Regular 87'], []],
  [
    ['ULSD'],
    [
      {
        rule: 'product_not_at_terminal',
        kind: 'VALIDATION',
        field: 'assignments[0].line_items[0].product_id',
      },
    ],
  ],
])('regular from a terminal that carries %j', (product_ids, findings) => {
  const yard = new Yard().with('terminals', 'river', { name: 'Riverside', product_ids });
  expect(yard.findings({ terminal_id: 'river' })).toMatchObject(findings);
});
