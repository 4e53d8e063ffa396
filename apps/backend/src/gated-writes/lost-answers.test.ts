import { createLoad, moveLoad, newCarrier } from '@testing/company';
import { freePort } from '@testing/postgres';
import { loseReply, startProxy } from '@testing/proxy';
import { clientFor, failureOf, startStack } from '@testing/stack';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack({ ULLAGE_LOG_LEVEL: 'silent' });
const proxy = await startProxy(stack.backendUrl);
const url = await stack.anotherBff({}, proxy.url);
afterAll(() => stack.stop().then(proxy.close));

const uncertain = { kind: 'SERVICE', code: 'uncertain_effect', retryable: false, status: 502 };

async function validated() {
  const { keys, draft } = await newCarrier(stack);
  const client = clientFor(url, keys.dispatcher);
  const load = draft();
  const { confirm_token, idempotency_key: key } = await client.validateLoad({ load });
  const count = async () => (await client.listLoads({})).items.length;
  return { client, key, count, draft, create: () => client.createLoad({ load, confirm_token }) };
}

test('a create whose answer is lost is uncertain, is found under its key, and repeats safely', async () => {
  const { client, key, create, count } = await validated();
  proxy.next('/createLoad', loseReply);
  expect(await failureOf(create())).toMatchObject(uncertain);

  const { state, answer } = await client.getOperation({ key });
  expect(state).toBe('written');
  expect(await create()).toEqual(answer);
  expect(await count()).toBe(1);
});

test('"not written" stays true, even if the write then arrives after all', async () => {
  const { client, key, create, count } = await validated();
  let arriveLate = null;
  proxy.next('/createLoad', ({ cut, deliver }) => {
    arriveLate = deliver;
    cut();
  });
  expect(await failureOf(create())).toMatchObject(uncertain);
  expect(await client.getOperation({ key })).toEqual({ state: 'not_written' });

  await arriveLate();
  expect(await count()).toBe(0);
  await create();
  expect(await count()).toBe(1);
});

test('a write that is still on its way is pending', async () => {
  const { client, key, create } = await validated();
  let meanwhile = null;
  proxy.next('/createLoad', async ({ deliver, answer }) => {
    meanwhile = await client.getOperation({ key });
    await deliver().then(answer);
  });
  await create();
  expect(meanwhile).toEqual({ state: 'pending' });
});

test('a change that arrives twice is made once, and its key tells of it', async () => {
  const { client, draft } = await validated();
  const { id } = await createLoad(client, draft());
  const change = { action: 'transition', to: 'on_hold' };
  const { confirm_token } = await client.previewChange({ id, change });
  proxy.next('/executeChange', ({ deliver, cut }) => deliver().then(deliver).then(cut));
  const lost = client.executeChange({ id, change, confirm_token, idempotency_key: 'hold' });
  expect(await failureOf(lost)).toMatchObject(uncertain);

  expect(await client.getOperation({ key: 'hold' })).toMatchObject({
    state: 'written',
    answer: { version: 2 },
  });
  expect((await client.listLoadHistory({ id })).items).toHaveLength(2);
});

test('a write that never left is a failure that may be retried', async () => {
  const { keys } = await stack.organization();
  const orphan = await stack.anotherBff(
    { ULLAGE_LOG_LEVEL: 'silent' },
    `http://127.0.0.1:${await freePort()}`,
  );
  expect(await failureOf(clientFor(orphan, keys.admin).createDriver({ name: 'Ana' }))).toMatchObject({
    code: 'dependency_failure',
    retryable: true,
    status: 503,
    request_id: expect.any(String),
  });
});

test("a key is its organization's alone", async () => {
  const { key, create } = await validated();
  await create();
  expect(await (await stack.organization()).viewer.getOperation({ key })).toEqual({ state: 'not_written' });
});

test('a refusal stays true, even if the network delivers the write again once it would pass', async () => {
  const { client, draft, create, count } = await validated();
  const twin = await createLoad(client, draft());
  let deliverAgain = null;
  proxy.next('/createLoad', ({ deliver, answer }) => {
    deliverAgain = deliver;
    return deliver().then(answer);
  });
  expect(await failureOf(create())).toMatchObject({ kind: 'WARNINGS_UNACKNOWLEDGED' });
  await moveLoad(client, twin, 'cancelled');
  await deliverAgain();
  expect(await count()).toBe(1);
});

test('a failure of the database stays true, even if the network delivers the write again once it is back', async () => {
  const { create, count } = await validated();
  const rename = (from, to) => sql.raw(`alter table ${from} rename to ${to}`).execute(stack.backend.store.db);
  let deliverAgain = null;
  proxy.next('/createLoad', async ({ deliver, answer }) => {
    deliverAgain = deliver;
    await rename('operations', 'away');
    await deliver();
    await rename('away', 'operations');
    answer();
  });
  expect(await failureOf(create())).toMatchObject({ code: 'dependency_failure', retryable: true });
  await deliverAgain();
  expect(await count()).toBe(0);
  await create();
  expect(await count()).toBe(1);
});

test('a write without a key is made once, however often it is delivered', async () => {
  const admin = clientFor(url, (await stack.organization()).keys.admin);
  proxy.next('/createKey', ({ deliver, answer }) =>
    Promise.all([deliver(), deliver()]).then(deliver).then(answer),
  );
  const { id } = await admin.createKey({ name: 'Billing', role: 'viewer' });
  expect((await admin.listKeys({})).items.filter(({ name }) => name === 'Billing')).toMatchObject([{ id }]);
});
