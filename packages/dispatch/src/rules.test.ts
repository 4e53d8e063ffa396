import { readFileSync } from 'node:fs';
import { defaultThresholds } from '@ullage/contract/accounts';
import { expect, test } from 'vitest';
import { allRules } from './rules.ts';

const manual = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
const rowsOf = (text) => [...text.matchAll(/^\| `(\w+)` \| (.*) \|$/gm)];
const [rules, thresholds] = manual.split('## Thresholds').map(rowsOf);

test('the manual has every rule, and no other', () => {
  const names = allRules.map(({ name }) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
  expect(rules.map(([, name]) => name).sort()).toEqual(names.sort());
});

test('the manual has the default of every threshold', () => {
  expect(Object.fromEntries(thresholds.map(([, name, value]) => [name, Number(value)]))).toEqual(
    defaultThresholds,
  );
});
