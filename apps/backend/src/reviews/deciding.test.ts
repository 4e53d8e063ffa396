import { confirmDraft, newCarrier } from '@testing/company';
import { clientFor, failureOf, startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);
const otherMachine = await stack.anotherMachine();

/** A carrier with two sites that "Maple" fits, and an item for this message. */
async function reviewOf(text, sender) {
  const carrier = await newCarrier(stack);
  const { admin, regular } = carrier;
  const grove = await admin.createSite({ name: 'Maple Grove Fuel' });
  await admin.createTank({ site_id: grove.id, code: '1', product_id: regular.product_id, capacity: 9000 });
  const { execution } = await admin.startRun({ payload: { text, sender } });
  const item = await admin.getReview({ id: execution.id });
  const question = item.decisions.find(({ answer }) => !answer);
  const choice = { id: item.id, question_id: 'site', option_id: carrier.site.id };
  return { ...carrier, item, question, choice, colleague: clientFor(otherMachine, carrier.keys.admin) };
}
const ambiguous = '5000 gal regular to Maple tomorrow';

test.each([
  ['multiple_valid_options', ambiguous, 'site'],
  ['conflicting_information', 'Maple Street Market needs 5000 regular tomorrow. 4000 gallons.', 'gallons'],
  ['no_supported_answer', '5000 gal regular to Maple Street Market', 'window'],
])('%s: one answer turns the message into a draft, and that into a load', async (issue, text, asked) => {
  const { supervisor, dispatcher, item, question } = await reviewOf(text);
  expect(question).toMatchObject({ questionId: asked, answerability: { issues: [issue] } });
  const option_id = question.candidates[0].optionId;
  expect(await supervisor.answerReview({ id: item.id, question_id: asked, option_id })).toMatchObject({
    state: 'resolved',
    verdict: { by: { name: 'supervisor key' } },
  });
  const [order] = (await dispatcher.listOrders({})).items;
  expect(await confirmDraft(dispatcher, order.drafts[0])).toMatchObject({ status: 'planned' });
});

test('an answer can open the next question, and one that does not fit changes nothing', async () => {
  const { supervisor, choice } = await reviewOf('5000 gal regular to Maple');
  expect(await failureOf(supervisor.answerReview({ ...choice, option_id: 'elsewhere' }))).toMatchObject({
    field: 'option_id',
  });
  const { state, version, decisions } = await supervisor.answerReview(choice);
  expect([state, version, decisions.find(({ answer }) => !answer).questionId]).toEqual(['open', 2, 'window']);
  expect((await failureOf(supervisor.answerReview({ ...choice, version: 1 }))).kind).toBe('STALE_VERSION');
});

test.each([
  ['an alias', ambiguous, { remember_alias: 'Maple' }],
  ['a sender', '5000 gal regular tomorrow', { remember_sender: true }],
])('once %s is remembered, the question does not return', async (_, text, remember) => {
  const { supervisor, choice, site } = await reviewOf(text, 'Dana <dana@example.com>');
  await supervisor.answerReview({ ...choice, ...remember });
  const next = await supervisor.startRun({
    payload: { text: text.replace('5000', '3000'), sender: 'dana@example.com' },
  });
  expect(next.payload.loads).toMatchObject([{ assignments: [{ site_id: site.id }] }]);
});

test('of two supervisors on two backends, one decides, and the other is told who did', async () => {
  const { supervisor, colleague, choice } = await reviewOf(ambiguous);
  const both = await Promise.allSettled([
    supervisor.answerReview(choice),
    colleague.dismissReview({ id: choice.id, reason: 'Not ours.' }),
  ]);
  const [won, lost] = both.toSorted((a, b) => a.status.localeCompare(b.status));
  expect(lost.reason.body).toMatchObject({
    kind: 'CONFLICT_STATE',
    extra: { status: won.value.state, status_set_by: won.value.verdict.by.name },
  });
});

test('two supervisors who each save their own edit of the draft make one load', async () => {
  const { supervisor, colleague, item, draft } = await reviewOf(ambiguous);
  const save = (client, quantity) => confirmDraft(client, { ...item.drafts[0], load: draft({ quantity }) });
  await Promise.allSettled([save(supervisor, 5000), save(colleague, 4000)]);
  const { items } = await supervisor.listLoads({});
  expect(items).toHaveLength(1);
  expect(await supervisor.getReview({ id: item.id })).toMatchObject({
    state: 'resolved',
    drafts: [{ created: { id: items[0].id } }],
  });
});

test('a dispatcher can neither decide an item nor save its draft', async () => {
  const { dispatcher, item, choice, draft } = await reviewOf(ambiguous);
  const save = () => confirmDraft(dispatcher, { ...item.drafts[0], load: draft() });
  expect((await failureOf(dispatcher.answerReview(choice))).kind).toBe('FORBIDDEN');
  expect((await failureOf(save())).kind).toBe('FORBIDDEN');
  expect((await dispatcher.listLoads({})).items).toEqual([]);
});

test('dismissing needs a reason, and afterwards the draft cannot be saved', async () => {
  const { supervisor, item, draft } = await reviewOf(ambiguous);
  const { id, drafts } = item;
  expect(await failureOf(supervisor.dismissReview({ id, reason: ' ' }))).toMatchObject({
    kind: 'MISSING_FIELD',
  });
  await supervisor.dismissReview({ id, reason: 'Ordered by phone.' });
  expect((await failureOf(confirmDraft(supervisor, { ...drafts[0], load: draft() }))).kind).toBe(
    'CONFLICT_STATE',
  );
});

test('the queue pages oldest first, and can be searched', async () => {
  const { viewer, dispatcher, item } = await reviewOf(ambiguous);
  const later = await dispatcher.startRun({ payload: { text: 'What is diesel at today?' } });
  const first = await viewer.listReviews({ limit: 1 });
  expect(first.items).toMatchObject([{ id: item.id }]);
  const rest = { items: [{ id: later.execution.id }], next_cursor: null };
  expect(await viewer.listReviews({ cursor: first.next_cursor })).toMatchObject(rest);
  expect(await viewer.listReviews({ q: 'DIESEL' })).toMatchObject(rest);
});
