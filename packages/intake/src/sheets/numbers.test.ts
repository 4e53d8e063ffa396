import { expect, test } from 'vitest';
import { readNumber } from './numbers.ts';

const ruleOf = (text) => {
  try {
    return readNumber(text, 'gallons');
  } catch ({ rule }) {
    return rule;
  }
};

test.each(['8,500', '8 500', "8'500", '8500 gal', '8,500 Gallons', '8500.00', '8.5E+03', '8.5k', '８５００'])(
  '%s is 8500 in any sheet',
  (text) => {
    expect([readNumber(text, 'gallons'), readNumber(text, 'gallons', true)]).toEqual([8500, 8500]);
  },
);

test.each(['8500,5', '8.500,5', '8 500,5', '8,500.5'])('%s is 8500.5', (text) => {
  expect(readNumber(text, 'gallons')).toBe(8500.5);
});

test('8.500 is 8500 in a semicolon file, and ambiguous elsewhere', () => {
  expect(readNumber('8.500', 'gallons', true)).toBe(8500);
  expect([ruleOf('8.500'), ruleOf('8,50')]).toEqual(['ambiguous_number', 'ambiguous_number']);
});

test.each(['about 8500', '8500 L', '8500-9000', '85,00,0', '8500 3000', '$8500', 'full', '0x10', 'gal'])(
  '%s is not a number of gallons',
  (text) => expect(ruleOf(text)).toBe('invalid_format'),
);

test('a weight per gallon or a latitude has no thousands', () => {
  expect([readNumber('6.750', 'plain'), readNumber('-87,630', 'plain')]).toEqual([6.75, -87.63]);
});
