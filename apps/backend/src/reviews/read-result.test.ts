import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readResult } from './read-result.ts';

const asked = (questionId, answer = null) => ({
  questionId,
  answer,
  answerability: {
    status: answer ? 'answerable' : 'not_answerable',
    issues: answer ? [] : ['new_issue', 'no_supported_answer'],
  },
});
const execution = { id: 'e-1', status: 'needs_review' };

test('decisions are found in any step: alone, under results, or in a flow that a step ran', () => {
  const steps = {
    alone: { status: 'completed', result: asked('kind', { optionId: 'order' }) },
    many: { result: { results: [asked('urgent', { value: 'true' }), 'noise', asked('site')] } },
    prose: { result: 'A summary.' },
    each: { result: { items: [{ steps: { inner: { result: asked('site') } } }] } },
  };
  const { decisions, ledger } = readResult({ execution, flows: { triage: { steps } } });
  expect(decisions.map(({ questionId, answer }) => [questionId, answer?.label])).toEqual([
    ['kind', 'order'],
    ['urgent', 'true'],
    ['site', undefined],
    ['site#2', undefined],
  ]);
  expect(decisions[2].answerability.issues).toEqual(['no_supported_answer']);
  expect(ledger.map(({ step }) => step)).toEqual(['alone', 'many', 'prose', 'each', 'inner']);
});

test.each([
  ['quota_gone', true, 'failed'],
  ['timeout', true, 'failed'],
  ['dependency_failure', false, 'failed'],
  ['uncertain_effect', false, 'outcome_unknown'],
])('the error %s is kept as it came, with its own retryable', (code, retryable, queue) => {
  const error = { code, retryable, message: 'It broke.' };
  expect(readResult({ execution: { id: 'e-1', status: 'failed', error } })).toMatchObject({ queue, error });
});

test('whatever stands where flows, steps, results and loads should be, the result is read', () => {
  const property = fc.property(fc.jsonValue(), (junk) => {
    const steps = { a: junk, b: { result: junk }, c: { result: { results: junk, items: junk } } };
    const result = {
      execution,
      payload: { loads: junk },
      flows: { a: junk, b: { steps: junk }, c: { steps } },
    };
    expect(readResult(result)).toMatchObject({ queue: 'needs_review', decisions: [], loads: [] });
  });
  fc.assert(property, { seed: 4 });
});
