import { changeLoad, createLoad, moveLoad } from '@testing/company';
import { allowLoopback, carrierWithEndpoint } from '@testing/outside';
import { failureOf, startStack } from '@testing/stack';
import { draftOf } from '@ullage/dispatch/life-cycle';
import { Webhook } from 'standardwebhooks';
import { afterAll, expect, test } from 'vitest';
import { answers, cuts } from '../demo/scripted-server.ts';

const retries = { ULLAGE_HANDOFF_ATTEMPTS: '3', ULLAGE_HANDOFF_RETRY_SECONDS: '0.01' };
const stack = await startStack({ ...allowLoopback, ...retries });
afterAll(stack.stop);
// Every test here runs with two backends that both want to send.
await stack.anotherMachine();

const ok = answers(204);
const typesAt = ({ received }) => received.map(({ body }) => JSON.parse(body).type.replace('load.', ''));
const idsAt = ({ received }) => received.map(({ headers }) => headers['webhook-id']);
const statesOf = (client, { id }) =>
  expect.poll(async () => (await client.listHandoffs({ id })).items.map(({ state }) => state));

test("the endpoint hears a load's life in order, each message signed and holding the load", async () => {
  const { admin, receiver, secret, dispatch } = await carrierWithEndpoint(stack, answers(503), ok);
  const load = await dispatch();
  await changeLoad(admin, load.id, {
    action: 'edit',
    version: 2,
    load: { ...draftOf(load), notes: 'Gate 2' },
  });
  const delivered = await moveLoad(admin, load, 'planned', 'dispatched', 'loaded', 'delivered');

  await statesOf(admin, load).toEqual(Array(5).fill('sent'));
  expect(typesAt(receiver)).toEqual([
    'dispatched',
    'dispatched',
    'changed',
    'recalled',
    'dispatched',
    'delivered',
  ]);
  const verified = receiver.received.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  expect(verified.at(-1).data).toEqual(delivered);
});

test('with two backends, each of many messages is sent once', async () => {
  const { admin, receiver, draft, crew } = await carrierWithEndpoint(stack, ok);
  const changes = [];
  for (let days = 1; days <= 30; days++) {
    const { id } = await createLoad(admin, draft({ ...crew, days }));
    changes.push({ id, change: { action: 'transition', to: 'dispatched' } });
  }
  const { confirm_token } = await admin.previewChanges({ changes });
  await admin.executeChanges({ changes, confirm_token, acknowledge_warnings: true });
  for (const load of changes) await statesOf(admin, load).toEqual(['sent']);
  expect([idsAt(receiver).length, new Set(idsAt(receiver)).size]).toEqual([30, 30]);
});

test('a write that is refused tells nobody', async () => {
  const { admin, draft, crew } = await carrierWithEndpoint(stack, ok);
  const load = await createLoad(admin, draft(crew));
  const [id, change] = [load.id, { action: 'transition', to: 'dispatched' }];
  const { confirm_token } = await admin.previewChange({ id, change });
  await moveLoad(admin, load, 'cancelled');
  await failureOf(admin.executeChange({ id, change, confirm_token }));
  await statesOf(admin, load).toEqual([]);
});

test.each([
  ['they_have_it', ['dispatched', 'dispatched', 'recalled'], 3],
  ['send_again', ['dispatched', 'dispatched', 'dispatched', 'recalled'], 3],
])(
  'uncertain_effect: a cut after sending holds that load back until a supervisor says %s',
  async (outcome, types, ids) => {
    const { supervisor, receiver, dispatch } = await carrierWithEndpoint(stack, cuts, ok);
    const load = await dispatch();
    await moveLoad(supervisor, load, 'planned');
    await statesOf(supervisor, load).toEqual(['uncertain', 'queued']);
    await statesOf(supervisor, await dispatch()).toEqual(['sent']);
    const [{ id, error, handoff }] = (await supervisor.listReviews({ queue: 'outcome_unknown' })).items;
    expect([error.code, error.retryable, handoff.load_id]).toEqual(['uncertain_effect', false, load.id]);
    expect(receiver.received).toHaveLength(2);

    await supervisor.reconcileReview({ id, outcome });
    expect((await failureOf(supervisor.reconcileReview({ id, outcome: 'send_again' }))).kind).toBe(
      'CONFLICT_STATE',
    );
    await statesOf(supervisor, load).toEqual(['sent', 'sent']);
    expect([typesAt(receiver), new Set(idsAt(receiver)).size]).toEqual([types, ids]);
  },
);

test('a message that surely did not arrive is tried within bounds, and then waits for Retry', async () => {
  const busy = answers(503);
  const { supervisor, receiver, dispatch } = await carrierWithEndpoint(stack, busy, busy, busy, ok);
  const load = await dispatch();
  await statesOf(supervisor, load).toEqual(['failed']);
  const [{ id, error }] = (await supervisor.listReviews({ queue: 'failed' })).items;
  expect([error.location, receiver.received.length]).toEqual(['endpoint (HTTP 503)', 3]);
  await supervisor.retryReview({ id });
  await statesOf(supervisor, load).toEqual(['sent']);
});

test("dismissing a message that was turned away lets the load's later ones go", async () => {
  const { supervisor, dispatch } = await carrierWithEndpoint(stack, answers(400), ok);
  const load = await moveLoad(supervisor, await dispatch(), 'cancelled');
  await statesOf(supervisor, load).toEqual(['failed', 'queued']);
  const [{ id }] = (await supervisor.listReviews({})).items;
  await supervisor.dismissReview({ id, reason: 'Told them by phone.' });
  await statesOf(supervisor, load).toEqual(['dropped', 'sent']);
});
