import { allowLoopback, carrierWithModel, clearOrder, modelSays } from '@testing/outside';
import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';
import { answers } from '../demo/scripted-server.ts';

const stack = await startStack(allowLoopback);
afterAll(stack.stop);

test("the model gets the message and the admin's key, no record, and its tokens are counted", async () => {
  const { dispatcher, model, site } = await carrierWithModel(stack, modelSays());
  const { execution, payload } = await dispatcher.startRun({ payload: clearOrder });
  expect(payload.loads[0].assignments[0].site_id).toBe(site.id);
  expect(execution.usage).toEqual({
    model_requests: 1,
    tool_calls: 0,
    input_tokens: 210,
    output_tokens: 45,
    cache_read_input_tokens: 128,
    cache_write_input_tokens: null,
    reasoning_output_tokens: null,
  });
  const [{ path, headers, body }] = model.received;
  expect([path, headers.authorization]).toEqual(['/v1/chat/completions', 'Bearer sk-test']);
  expect(JSON.parse(body)).toMatchObject({ model: 'reader-1', messages: [{}, { content: clearOrder.text }] });
  expect(body).not.toContain(site.code);
});

test.each([
  ['abstains', modelSays({ is_new_order: false })],
  ['finds a part unclear', modelSays({ unclear: ['tomorrow'] })],
  ['gives gallons that the message does not', modelSays({}, { gallons: '9000' })],
  ['drops a digit', modelSays({}, { gallons: '500' })],
  ['names another site', modelSays({}, { site: 'Oak Hill' })],
])('a model that %s sends the message to review, and is never asked again', async (_, move) => {
  const { supervisor, model } = await carrierWithModel(stack, move);
  const { execution, payload } = await supervisor.startRun({ payload: clearOrder });
  expect([execution.status, payload.loads]).toEqual(['needs_review', []]);

  await supervisor.startRun({ payload: clearOrder });
  const { id, decisions } = await supervisor.getReview({ id: execution.id });
  const { questionId, candidates } = decisions.find(({ answer }) => !answer);
  const item = await supervisor.answerReview({
    id,
    question_id: questionId,
    option_id: candidates[0].optionId,
  });
  expect(item).toMatchObject({
    state: 'resolved',
    drafts: [{ load: { assignments: [{ line_items: [{ quantity: 5000 }] }] } }],
  });
  expect(model.received).toHaveLength(1);
});

test.each([429, 500, 502, 503, 529])('a finished %i answer is tried again within the run', async (status) => {
  const { dispatcher } = await carrierWithModel(stack, answers(status), modelSays());
  const { execution } = await dispatcher.startRun({ payload: clearOrder });
  expect(execution).toMatchObject({ status: 'completed', usage: { model_requests: 2 } });
});

test('a Retry-After that would pass the deadline ends the run at once', async () => {
  const { dispatcher, model } = await carrierWithModel(stack, answers(429, {}, { 'retry-after': '3600' }));
  const { execution } = await dispatcher.startRun({ payload: clearOrder });
  expect(execution.error).toMatchObject({ code: 'dependency_failure', retryable: true });
  expect(model.received).toHaveLength(1);
});

test('the key is never shown, and does not follow the address to another host', async () => {
  const { admin, model } = await carrierWithModel(stack, modelSays());
  const readerAt = async (url) =>
    (await admin.updateConnections({ reader: { url, model: 'reader-2' } })).reader;
  expect(await readerAt(`${model.url}/v2`)).toEqual({
    url: `${model.url}/v2`,
    model: 'reader-2',
    has_api_key: true,
  });
  expect(await readerAt(model.url.replace('127.0.0.1', 'localhost'))).toMatchObject({ has_api_key: false });
});
