import { attempt } from '@testing/every-operation';
import { failureOf, startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const open = {
  questionId: 'urgency',
  answer: null,
  answerability: { status: 'not_answerable', issues: ['conflicting_information'] },
  reason: 'It says both "today" and "no rush".',
};
const result = {
  flows: { triage: { steps: { judge: { status: 'needs_review', result: { results: [open] } } } } },
  execution: { id: 'e-1', workflow: 'support', status: 'needs_review', novelty: 1 },
};
const failed = (error) => ({ result: { execution: { id: 'e-1', status: 'failed', error } } });

test('a posted result joins the queue with its decisions, and its host reads the verdict back', async () => {
  const { dispatcher: host, supervisor } = await stack.organization();
  const { id } = await host.postReview({ result, source_text: 'Today please. No rush.' });
  expect((await supervisor.listReviews({})).items).toMatchObject([
    { id, kind: 'posted', queue: 'needs_review', title: 'Today please. No rush.', decisions: [open], result },
  ]);
  await supervisor.answerReview({ id, question_id: 'urgency', option_id: 'today' });
  expect((await host.listReviews({ execution_id: 'e-1' })).items).toMatchObject([
    { state: 'resolved', answers: { urgency: 'today' }, verdict: { by: { name: 'supervisor key' } } },
  ]);
});

test('one execution is one item, however often it is posted', async () => {
  const { keys } = await stack.organization();
  const replies = await Promise.all(
    [1, 2, 3].map(() => attempt(stack.url, keys.dispatcher, 'postReview', { result })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  expect(new Set(replies.map(({ text }) => JSON.parse(text).id)).size).toBe(1);
});

test('metadata.tenant_id is context, never authority', async () => {
  const [ours, theirs] = [await stack.organization(), await stack.organization()];
  await ours.dispatcher.postReview({ result: { ...result, metadata: { tenant_id: theirs.id } } });
  expect((await ours.viewer.listReviews({})).items).toHaveLength(1);
  expect((await theirs.viewer.listReviews({ execution_id: 'e-1' })).items).toEqual([]);
});

test.each([
  ['quota_gone', true, 'retried'],
  ['dependency_failure', false, 'CONFLICT_STATE'],
])('Retry of a posted %s follows its own retryable', async (code, retryable, outcome) => {
  const { supervisor } = await stack.organization();
  const { id } = await supervisor.postReview(failed({ code, retryable, message: 'It broke.' }));
  expect(
    await supervisor.retryReview({ id }).then(
      ({ state }) => state,
      ({ body }) => body.kind,
    ),
  ).toBe(outcome);
});

test('a posted uncertain effect can only be reconciled, even if it calls itself retryable', async () => {
  const { supervisor } = await stack.organization();
  const { id, queue } = await supervisor.postReview(failed({ code: 'uncertain_effect', retryable: true }));
  expect(queue).toBe('outcome_unknown');
  expect((await failureOf(supervisor.retryReview({ id }))).extra.allowed_transitions).toEqual(['reconcile']);
  expect((await supervisor.reconcileReview({ id, outcome: 'they_have_it' })).state).toBe('resolved');
});

test('a result with no execution.id is refused at that field', async () => {
  const { dispatcher } = await stack.organization();
  expect(
    await failureOf(dispatcher.postReview({ result: { execution: { status: 'failed' } } })),
  ).toMatchObject({
    kind: 'MISSING_FIELD',
    field: 'result.execution.id',
  });
});
