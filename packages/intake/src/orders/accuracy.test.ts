import { expect, test } from 'vitest';
import { score } from './fixtures/score.ts';

const scoreOf = (name) => score(new URL(`fixtures/${name}.jsonl`, import.meta.url));

test('each kind of message is read as it is labelled', () => {
  expect(scoreOf('kinds')).toMatchObject({ messages: 26, wrong: [], missed: [], otherIssue: [] });
});

test.each([
  ['first', 77],
  ['second', 50],
  ['third', 50],
  ['awkward', 62],
])('the %s set makes no wrong draft, and at least %i right ones', (name, completed) => {
  const { clear, wrong, missed } = scoreOf(name);
  expect(wrong).toEqual([]);
  expect(clear - missed.length).toBeGreaterThanOrEqual(completed);
});
