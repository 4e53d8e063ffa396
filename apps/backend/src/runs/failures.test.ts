import { once } from 'node:events';
import { confirmDraft } from '@testing/company';
import { attempt } from '@testing/every-operation';
import { allowLoopback, carrierWithModel, clearOrder, modelSays } from '@testing/outside';
import { clientFor, failureOf, startStack } from '@testing/stack';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { answers, cuts, hangs } from '../demo/scripted-server.ts';

const limits = { ULLAGE_RUNS_AT_ONCE: '1', ULLAGE_RUNS_WAITING: '1', ULLAGE_MODEL_REQUESTS: '2' };
const stack = await startStack({ ...allowLoopback, ...limits, ULLAGE_LOG_LEVEL: 'silent' });
afterAll(stack.stop);
const otherMachine = await stack.anotherMachine();

const start = { payload: clearOrder };
const prose = { choices: [{ message: { content: 'SECRET prose' } }] };
const running = async (client) => (await client.listRuns({ status: 'running' })).items;

test.each([
  ['dependency_failure', 'cuts the connection', cuts, 503, true, 1],
  ['invalid_configuration', 'refuses the key', answers(401, { error: 'SECRET' }), 500, false, 1],
  ['invalid_output', 'answers in prose', answers(200, prose), 502, false, 1],
  ['budget_exhausted', 'stays busy', answers(503, { error: 'SECRET' }), 500, true, 2],
])(
  '%s: a model that %s fails the run, which keeps its ledger',
  async (code, _, move, http, retryable, requests) => {
    const { keys, viewer, model } = await carrierWithModel(stack, move);
    const { status, text } = await attempt(stack.url, keys.dispatcher, 'startRun', start);
    const result = JSON.parse(text);
    const { id, request_id, error } = result.execution;
    expect([status, error.code, error.retryable, model.received.length]).toEqual([
      http,
      code,
      retryable,
      requests,
    ]);
    expect(text).not.toContain('SECRET');
    expect(result.flows.intake.steps).toMatchObject({
      read: { status: 'failed', error },
      site: { status: 'skipped' },
    });
    expect(await viewer.getRun({ id })).toEqual(result);
    expect((await viewer.listReviews({ queue: 'failed' })).items).toMatchObject([{ id, request_id, error }]);
  },
);

test.each([
  ['ULLAGE_MODEL_SECONDS', 'read'],
  ['ULLAGE_RUN_SECONDS', 'run'],
])('timeout: a model that outlasts %s is not asked again', async (setting, location) => {
  const hasty = await startStack({ ...allowLoopback, [setting]: '0.3' });
  onTestFinished(hasty.stop);
  const { dispatcher } = await carrierWithModel(hasty, hangs);
  expect((await dispatcher.startRun(start)).execution).toMatchObject({
    error: { code: 'timeout', retryable: false, location },
    usage: { model_requests: 1 },
  });
});

test('missing_binding: an e-mail with no text leaves the first step nothing to read', async () => {
  const { dispatcher } = await stack.organization();
  const { execution } = await dispatcher.startRunFromEmail({ file: btoa('From: dana@example.com\r\n\r\n') });
  expect(execution.error).toMatchObject({
    code: 'missing_binding',
    retryable: false,
    location: 'read.message',
  });
});

test.each([
  ['its own backend', stack.url],
  ['another backend', otherMachine],
])('cancelled: cancelling at %s closes the call to the model', async (_, url) => {
  const { dispatcher, keys, model } = await carrierWithModel(stack, hangs);
  const answer = dispatcher.startRun(start);
  await expect.poll(() => model.received).toHaveLength(1);
  const closed = once(model.received[0].response, 'close');
  const [{ execution }] = await running(dispatcher);
  const cancelled = await clientFor(url, keys.dispatcher).cancelRun({ id: execution.id });
  expect(cancelled.execution).toMatchObject({ status: 'cancelled', error: { code: 'cancelled' } });
  expect(await answer).toEqual(cancelled);
  await closed;
});

test('capacity_exceeded: past those that run and those that wait, a message is refused with no run', async () => {
  const { dispatcher, keys, model } = await carrierWithModel(stack, hangs, modelSays());
  const from = (sender) => ({ payload: { ...clearOrder, sender } });
  const admitted = Promise.all([dispatcher.startRun(from('a')), dispatcher.startRun(from('b'))]);
  await expect.poll(async () => [(await running(dispatcher)).length, model.received.length]).toEqual([2, 1]);

  const headers = { 'x-api-key': keys.dispatcher };
  const reply = await fetch(`${stack.url}/api/runs`, {
    method: 'POST',
    headers,
    body: JSON.stringify(from('c')),
  });
  expect([reply.status, reply.headers.has('retry-after')]).toEqual([503, true]);
  expect(await reply.json()).toEqual({
    error: expect.objectContaining({ code: 'capacity_exceeded', retryable: true }),
  });
  const other = await carrierWithModel(stack, modelSays());
  expect((await other.dispatcher.startRun(start)).execution.status).toBe('completed');

  modelSays()(model.received[0].response);
  expect((await admitted).map(({ execution }) => execution.status)).toEqual(['completed', 'completed']);
  expect((await dispatcher.listRuns({})).items).toHaveLength(2);
});

test("the five codes that are the caller's own come as plain errors", async () => {
  const { dispatcher, viewer } = await stack.organization();
  const { id } = (await dispatcher.startRun(start)).execution;
  const codeOf = async (call) => (await failureOf(call)).code;
  expect(await codeOf(dispatcher.startRun({ payload: {} }))).toBe('invalid_input');
  expect(await codeOf(clientFor(stack.url, 'ull_wrong').startRun(start))).toBe('unauthenticated');
  expect(await codeOf(viewer.startRun(start))).toBe('forbidden');
  expect(await codeOf(viewer.getRun({ id: 'none' }))).toBe('not_found');
  expect(await codeOf(dispatcher.cancelRun({ id }))).toBe('conflict');
});

test('a retryable failure is run again once, however many press Retry', async () => {
  const { supervisor, admin, model } = await carrierWithModel(stack, cuts, modelSays());
  const { id } = (await supervisor.startRun(start)).execution;
  const tries = await Promise.allSettled([supervisor.retryReview({ id }), admin.retryReview({ id })]);
  expect(tries.map(({ value, reason }) => value?.state ?? reason.body.kind).sort()).toEqual([
    'CONFLICT_STATE',
    'retried',
  ]);
  const { verdict } = await supervisor.getReview({ id });
  expect((await supervisor.listOrders({})).items).toMatchObject([{ id: verdict.run_id }]);
  expect(model.received).toHaveLength(2);
});

test('another failure offers no retry; once its load is entered by hand, the message makes no order', async () => {
  const { supervisor, draft } = await carrierWithModel(stack, answers(200, prose), modelSays());
  const { id } = (await supervisor.startRun(start)).execution;
  expect((await failureOf(supervisor.retryReview({ id }))).extra.allowed_transitions).toEqual([
    'resolve',
    'dismiss',
  ]);
  const { drafts } = await supervisor.getReview({ id });
  await confirmDraft(supervisor, { ...drafts[0], load: draft() });
  expect((await supervisor.startRun(start)).execution).toMatchObject({ id, repeated: true });
  expect(Object.values(await supervisor.countReviews({}))).toEqual([0, 0, 0, 0]);
});

test('a message that failed is read anew when it comes again, and its failure leaves the queue', async () => {
  const { dispatcher } = await carrierWithModel(stack, cuts, modelSays());
  await dispatcher.startRun(start);
  await dispatcher.startRun(start);
  expect(await dispatcher.countReviews({})).toMatchObject({ failed: 0, orders: 1 });
});
