import { addCompany, createLoad, moveLoad } from '@testing/company';
import { allowLoopback, clearOrder, modelSays, playOutside } from '@testing/outside';
import { install } from '@testing/process';
import { failureOf } from '@testing/stack';
import { expect, test } from 'vitest';
import { answers, hangs } from '../demo/scripted-server.ts';

test('after a crash in mid-call, the run has failed and the hand-off is uncertain; neither repeats unasked', async () => {
  const { serve } = await install({
    ...allowLoopback,
    ULLAGE_LEASE_SECONDS: '3',
    ULLAGE_HANDOFF_SECONDS: '5',
  });
  const [model, receiver] = [await playOutside(hangs, modelSays()), await playOutside(hangs, answers(200))];
  const doomed = await serve();
  const { draft, crew } = await addCompany(doomed);
  await doomed.admin.updateConnections({
    reader: { url: model.url, model: 'm' },
    endpoint: { url: receiver.url },
  });
  const cutOff = failureOf(doomed.admin.startRun({ payload: clearOrder }));
  await moveLoad(doomed.admin, await createLoad(doomed.admin, draft(crew)), 'dispatched');
  const calls = () => [model.received.length, receiver.received.length];
  await expect.poll(calls).toEqual([1, 1]);
  await doomed.kill();
  await cutOff;

  const { admin } = await serve();
  await expect.poll(() => admin.countReviews({})).toMatchObject({ failed: 1, outcome_unknown: 1 });
  const [{ execution, flows }] = (await admin.listRuns({})).items;
  expect(execution).toMatchObject({
    status: 'failed',
    request_id: expect.any(String),
    error: { retryable: true },
  });
  expect(flows.intake.steps.read.status).toBe('failed');
  expect(calls()).toEqual([1, 1]);

  await admin.retryReview({ id: execution.id });
  expect(await admin.countReviews({})).toMatchObject({ failed: 0, orders: 1 });
}, 180_000);
