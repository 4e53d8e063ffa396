import { createLoad, newCarrier } from '@testing/company';
import { loseReply, startProxy } from '@testing/proxy';
import { startStack } from '@testing/stack';
import { errorBody, errorKind } from '@ullage/contract/errors';
import { afterAll, describe, expect, test } from 'vitest';
import { connect, revisions } from '../testing/mcp-clients.ts';

const stack = await startStack({ ULLAGE_LOG_LEVEL: 'silent' });
const proxy = await startProxy(stack.backendUrl);
const url = await stack.anotherBff({}, proxy.url);
const closedUrl = await stack.anotherBff({ ULLAGE_ALLOWED_ORGS: 'Someone else' });
afterAll(() => stack.stop().then(proxy.close));

describe.each(Object.keys(revisions))('a client of %s that cannot ask', async (which) => {
  const { keys, admin, draft } = await newCarrier(stack);
  const as = (role, at = url) => connect(which, at, { 'x-api-key': keys[role] });
  const { call } = await as('dispatcher');
  const { id } = await createLoad(admin, draft());
  const small = draft({ days: 9, quantity: 400 });
  const validated = async (load, more) => {
    const { confirm_token } = await call('validate_load', { load, ...more });
    return { load, confirm_token, ...more };
  };

  /** What fails before there is a tool call comes as the body of an HTTP error. */
  async function refusedAtTheDoor(headers) {
    const failure = await connect(which, url, headers).catch((error) => error);
    const reply = await fetch(`${url}/mcp`, { method: 'POST', headers });
    expect(failure).toBeInstanceOf(Error);
    return reply.json();
  }

  const ways = {
    VALIDATION: () => call('list_loads', { status: 'lost' }),
    MISSING_FIELD: () => call('build_context'),
    OUT_OF_RANGE: () => call('look_up', { kind: 'sites', limit: 5000 }),
    REF_NOT_FOUND: () => call('get_load', { id: 'unknown' }),
    CONFLICT_STATE: () => call('preview_change', { id, change: { action: 'transition', to: 'reconciled' } }),
    STALE_VERSION: () => call('preview_change', { id, change: { action: 'edit', version: 7, load: small } }),
    AUTH_REQUIRED: () => refusedAtTheDoor({}),
    AUTH_AMBIGUOUS: () =>
      refusedAtTheDoor({ 'x-api-key': keys.admin, authorization: `Bearer ${keys.admin}` }),
    FORBIDDEN: async () => (await as('viewer')).call('validate_load', { load: small }),
    NOT_ENABLED: async () => (await as('dispatcher', closedUrl)).call('validate_load', { load: small }),
    TOKEN_EXPIRED: () => call('create_load', { load: small, confirm_token: 'old' }),
    PAYLOAD_CHANGED: async () => call('create_load', { ...(await validated(small)), load: draft() }),
    WARNINGS_UNACKNOWLEDGED: async () => call('create_load', await validated(small)),
    async DECLINED() {
      const write = await validated(small);
      await call('decline', { confirm_token: write.confirm_token });
      return call('create_load', write);
    },
    async KEY_REUSED() {
      const keyed = { idempotency_key: 'order-1' };
      const [first, second] = [
        await validated(draft({ days: 20 }), keyed),
        await validated(draft({ days: 30 }), keyed),
      ];
      await call('create_load', first);
      return call('create_load', second);
    },
    SERVICE() {
      proxy.next('/getLoad', loseReply);
      return call('get_load', { id });
    },
  };

  test.each(errorKind.options)('meets %s in the one error shape', async (kind) => {
    const { error } = await ways[kind]();
    expect(errorBody.parse(error)).toMatchObject({ kind, request_id: expect.any(String) });
  });

  test('is refused by a gate before any backend call, and passes with acknowledge_warnings', async () => {
    const write = await validated(draft({ days: 40, quantity: 400 }));
    const calls = proxy.seen.length;
    await call('create_load', write);
    await call('create_load', { ...write, confirm_token: 'old' });
    expect(proxy.seen).toHaveLength(calls);
    expect(await call('create_load', { ...write, acknowledge_warnings: true })).toMatchObject({
      status: 'planned',
    });
  });

  test('finds out what became of a write whose answer was lost', async () => {
    const write = await validated(draft({ days: 50 }), { idempotency_key: 'order-2' });
    proxy.next('/createLoad', loseReply);
    expect((await call('create_load', write)).error).toMatchObject({
      code: 'uncertain_effect',
      retryable: false,
    });
    const { state, answer } = await call('get_operation', { key: 'order-2' });
    expect([state, answer]).toEqual(['written', await call('create_load', write)]);
  });

  test.each([
    ['get_load', {}, 'MISSING_FIELD', 'id'],
    ['get_load', { id: 7 }, 'VALIDATION', 'id'],
    ['get_load', { id: 'a', ID: 'b' }, 'VALIDATION', 'ID'],
    ['get_load', ['a'], 'VALIDATION', undefined],
    ['get_operation', { key: {} }, 'VALIDATION', 'key'],
    ['look_up', { kind: 'constructor' }, 'VALIDATION', 'kind'],
    ['create_load', { load: {} }, 'MISSING_FIELD', 'confirm_token'],
    ['constructor', {}, 'REF_NOT_FOUND', undefined],
  ])('gets a kind and a field for %s with %j', async (tool, args, kind, field) => {
    const { error } = await call(tool, args);
    expect([error.kind, error.field]).toEqual([kind, field]);
  });

  test("is held to HTTP's limit on a body", async () => {
    const { error } = await call('validate_load', { load: { notes: 'x'.repeat(2 ** 20) } });
    expect(error).toMatchObject({ kind: 'OUT_OF_RANGE', extra: { max: 2 ** 20 } });
  });
});
