import { expect, test } from 'vitest';
import { markedParts } from './marked-parts.ts';

const text = 'Maple Street 6000 regular';
const citing = (questionId, status, words, start = text.indexOf(words)) => ({
  questionId,
  answerability: { status },
  evidence: [{ start, text: words }],
});
const cut = (...decisions) =>
  markedParts(text, decisions).map(({ text, decision }) => [text, decision?.questionId]);

test('the open question has the words that a settled one also cites', () => {
  expect(
    cut(citing('site', 'not_answerable', 'Maple'), citing('order', 'answerable', 'Maple Street')),
  ).toEqual([
    ['Maple', 'site'],
    [' Street', 'order'],
    [' 6000 regular', undefined],
  ]);
});

test("another host's evidence is found by its words, and left out if the message does not hold them", () => {
  expect(
    cut(citing('tank', 'answerable', 'regular', 999), citing('site', 'answerable', 'Harbor', 0)),
  ).toEqual([
    ['Maple Street 6000 ', undefined],
    ['regular', 'tank'],
  ]);
});
