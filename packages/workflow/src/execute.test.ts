import { serviceFailure } from '@ullage/contract/errors';
import { describe, expect, test, vi } from 'vitest';
import { execute } from './execute.ts';
import { defaultLimits } from './limits.ts';

const run = (steps, { limits, ...rest } = {}) =>
  execute({ steps, input: { text: 'hello' }, limits: { ...defaultLimits, ...limits }, ...rest });
const never = () => new Promise(() => {});
const statuses = ({ ledger }) => Object.values(ledger).map(({ status }) => status);

test('each step gets what earlier ones gave, and its result goes in the ledger', async () => {
  const { status, ledger } = await run({
    count: ({ need }) => ({ gives: { length: need('text').length } }),
    double: ({ need }) => ({ result: need('length') * 2 }),
  });
  expect(status).toBe('completed');
  expect(ledger.double).toMatchObject({ status: 'completed', result: 10 });
});

test('a step that does not know makes the run need review, with no error, and later steps still run', async () => {
  const execution = await run({ unsure: () => ({ status: 'needs_review' }), sure: () => ({}) });
  expect(execution).toMatchObject({ status: 'needs_review' });
  expect(execution.failure).toBeUndefined();
  expect(statuses(execution)).toEqual(['needs_review', 'completed']);
});

test('a step whose input is not there fails as missing_binding, and the ledger keeps what came before', async () => {
  const execution = await run({ first: () => ({}), second: ({ need }) => need('sender'), third: () => ({}) });
  expect(execution.failure.body).toMatchObject({ code: 'missing_binding', location: 'second.sender' });
  expect(statuses(execution)).toEqual(['completed', 'failed', 'skipped']);
});

test("an exception's text never reaches the ledger", async () => {
  const { status, ledger } = await run({ broken: () => Promise.reject(new Error('password=hunter2')) });
  expect(status).toBe('failed');
  expect(JSON.stringify(ledger)).not.toContain('hunter2');
});

test('a run stops at its budget of steps', async () => {
  const second = vi.fn();
  const { failure } = await run({ first: () => ({}), second }, { limits: { steps: 1 } });
  expect(failure.body).toMatchObject({ code: 'budget_exhausted', location: 'second' });
  expect(second).not.toHaveBeenCalled();
});

test('a run ends at its deadline even if the step ignores it, or its turn never comes', async () => {
  const limits = { runSeconds: 0.01 };
  const waiting = vi.fn();
  for (const execution of [run({ never }, { limits }), run({ waiting }, { limits, turn: never() })]) {
    expect((await execution).failure.body).toMatchObject({ code: 'timeout', location: 'run' });
  }
  expect(waiting).not.toHaveBeenCalled();
});

test('cancelling reaches the request that is under way', async () => {
  const cancel = new AbortController();
  let reached: AbortSignal;
  const call = (signal) => {
    reached = signal;
    cancel.abort(serviceFailure('cancelled', { retryable: true }));
    return never();
  };
  const execution = await run(
    { ask: ({ send }) => send(call), later: () => ({}) },
    { signal: cancel.signal },
  );
  expect(execution.status).toBe('cancelled');
  expect(statuses(execution)).toEqual(['cancelled', 'skipped']);
  expect(reached.aborted).toBe(true);
});

describe('a model request', () => {
  const asking = (call, limits) =>
    run({ ask: async ({ send }) => ({ result: await send(call) }) }, { limits });

  test.concurrent.each([429, 500, 502, 503, 529])('answered %i is made again', async (status) => {
    const { ledger } = await asking(
      vi.fn().mockResolvedValueOnce({ status }).mockResolvedValue({ status: 200 }),
    );
    expect(ledger.ask).toMatchObject({ result: { status: 200 }, model_requests: 2 });
  });

  test.each([400, 401, 408, 504])('answered %i is not', async (status) => {
    const { ledger } = await asking(async () => ({ status }));
    expect(ledger.ask).toMatchObject({ result: { status }, model_requests: 1 });
  });

  test('that times out is not made again', async () => {
    const { ledger } = await asking(never, { callSeconds: 0.01 });
    expect(ledger.ask).toMatchObject({ error: { code: 'timeout', location: 'ask' }, model_requests: 1 });
  });

  test("is made no more often than the step's budget allows", async () => {
    const { ledger } = await asking(async () => ({ status: 503 }), { requestsPerStep: 2 });
    expect(ledger.ask).toMatchObject({
      error: { code: 'budget_exhausted', retryable: true },
      model_requests: 2,
    });

    const greedy = async ({ send }) => {
      for (;;) await send(async () => ({ status: 200 }));
    };
    expect((await run({ greedy })).ledger.greedy).toMatchObject({
      error: { code: 'budget_exhausted', retryable: false },
      model_requests: 4,
    });
  });

  test('is given up when Retry-After reaches past the deadline of the run', async () => {
    const { ledger } = await asking(async () => ({ status: 429, retryAfter: '3600' }));
    expect(ledger.ask).toMatchObject({
      error: { code: 'dependency_failure', retryable: true },
      model_requests: 1,
    });
  });
});
