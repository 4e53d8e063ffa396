import { expect, test } from 'vitest';
import { score } from './fixtures/score.ts';

const scoreOf = (name) => score(new URL(`fixtures/${name}.jsonl`, import.meta.url));

test('each kind of message is read as it is labelled', () => {
  expect(scoreOf('kinds')).toMatchObject({ messages: 26, wrong: [], missed: [], otherIssue: [] });
});
