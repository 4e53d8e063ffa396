import { createLoad, newCarrier } from '@testing/company';
import { startProxy } from '@testing/proxy';
import { clientFor, failureOf, startStack } from '@testing/stack';
import { afterAll, afterEach, expect, test, vi } from 'vitest';

const stack = await startStack();
const proxy = await startProxy(stack.backendUrl);
const url = await stack.anotherBff({}, proxy.url);
afterAll(() => stack.stop().then(proxy.close));
afterEach(() => void vi.restoreAllMocks());

async function validated(order?) {
  const carrier = await newCarrier(stack);
  const client = clientFor(url, carrier.keys.dispatcher);
  const load = carrier.draft(order);
  const { confirm_token } = await client.validateLoad({ load });
  return { ...carrier, client, write: { load, confirm_token } };
}

async function refusedAtTheGate(call) {
  const before = proxy.seen.length;
  const error = await failureOf(call());
  expect(proxy.seen.slice(before), 'calls to the backend').toEqual([]);
  return error;
}

const expired = {
  kind: 'TOKEN_EXPIRED',
  code: 'conflict',
  status: 409,
  message: expect.stringContaining('unknown or expired'),
};

test("a token that is made up, another caller's or another operation's is unknown", async () => {
  const { client, write, keys } = await validated();
  const { load, confirm_token } = write;
  for (const call of [
    () => client.createLoad({ load, confirm_token: 'made-up' }),
    () => clientFor(url, keys.admin).createLoad(write),
    () => client.createLoads({ loads: [load], confirm_token }),
  ]) {
    expect(await refusedAtTheGate(call)).toMatchObject(expired);
  }
  expect(await client.createLoad(write)).toMatchObject({ number: 'L-1001' });
});

test('a token lives for 15 minutes', async () => {
  const { client, write } = await validated({ quantity: 100 });
  const start = performance.now();
  const after = (minutes) => {
    vi.spyOn(performance, 'now').mockReturnValue(start + minutes * 60_000);
    return refusedAtTheGate(() => client.createLoad(write));
  };
  expect(await after(14.9)).toMatchObject({ kind: 'WARNINGS_UNACKNOWLEDGED' });
  expect(await after(15.1)).toMatchObject(expired);
});

test('a token that made a load makes no other under a new key', async () => {
  const { client, write } = await validated();
  await client.createLoad(write);
  expect(await refusedAtTheGate(() => client.createLoad({ ...write, idempotency_key: 'new' }))).toMatchObject(
    expired,
  );
});

test("a change's token works once", async () => {
  const { client, draft } = await validated();
  const { id } = await createLoad(client, draft());
  const change = { action: 'transition', to: 'on_hold' };
  const { confirm_token } = await client.previewChange({ id, change });
  const execute = () => client.executeChange({ id, change, confirm_token });
  await execute();
  expect(await refusedAtTheGate(execute)).toMatchObject(expired);
});

test('a declined token carries the feedback, whatever is sent with it', async () => {
  const { client, write, draft } = await validated({ quantity: 100 });
  await client.decline({ confirm_token: write.confirm_token, feedback: 'Wrong day' });
  expect(await refusedAtTheGate(() => client.createLoad({ ...write, load: draft() }))).toMatchObject({
    kind: 'DECLINED',
    code: 'cancelled',
    message: expect.stringContaining('declined by the user'),
    extra: { feedback: 'Wrong day' },
  });
});

test('any changed value is refused, but the order of keys does not count', async () => {
  const { client, write, draft } = await validated({ quantity: 100, reference: 'PO-1' });
  const load = draft({ quantity: 100.1, reference: 'PO-1' });
  expect(await refusedAtTheGate(() => client.createLoad({ ...write, load }))).toMatchObject({
    kind: 'PAYLOAD_CHANGED',
    message: expect.stringContaining('payload changed since it was validated'),
  });
  const reordered = Object.fromEntries(Object.entries(write.load).reverse());
  await client.createLoad({ ...write, load: reordered, acknowledge_warnings: true });
});

test('warnings must be acknowledged, and the token stays usable', async () => {
  const { client, write } = await validated({ quantity: 100 });
  expect(
    await refusedAtTheGate(() => client.createLoad({ ...write, acknowledge_warnings: false })),
  ).toMatchObject({
    kind: 'WARNINGS_UNACKNOWLEDGED',
    message: expect.stringContaining('warning(s). Surface them'),
    extra: { warnings: [{ rule: 'quantity_unusual' }] },
  });
  await client.createLoad({ ...write, acknowledge_warnings: true });
});

test('ULLAGE_ALLOWED_ORGS stops the loads of the others, and nothing else', async () => {
  const [named, byId, omitted] = await Promise.all([1, 2, 3].map(() => newCarrier(stack)));
  const limited = await stack.anotherBff({ ULLAGE_ALLOWED_ORGS: `${named.name}, ${byId.id}` });
  for (const { keys, draft } of [named, byId]) await createLoad(clientFor(limited, keys.admin), draft());

  const client = clientFor(limited, omitted.keys.admin);
  const { id } = await createLoad(omitted.admin, omitted.draft());
  for (const call of [
    client.validateLoad({ load: omitted.draft() }),
    client.validateLoads({ loads: [omitted.draft()] }),
    client.previewChange({ id, change: { action: 'transition', to: 'on_hold' } }),
  ].map(failureOf)) {
    expect(await call).toMatchObject({
      kind: 'NOT_ENABLED',
      status: 403,
      message: expect.stringContaining('not enabled for this account'),
    });
  }
  await client.createDriver({ name: 'Ana Ruiz' });
  expect((await client.listLoads({})).items).toHaveLength(1);
});

test('the backend answers nobody who walks round the gate', async () => {
  const { keys } = await validated();
  const reply = await fetch(`${stack.backendUrl}/listLoads`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ credential: keys.admin, input: {} }),
  });
  expect(reply.status).toBe(403);
});
