import { newCarrier } from '@testing/company';
import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';
import { connect } from '../testing/mcp-clients.ts';

const stack = await startStack();
afterAll(stack.stop);
const { keys, admin, draft } = await newCarrier(stack);
const key = { 'x-api-key': keys.dispatcher };

async function post(message, headers) {
  const reply = await fetch(`${stack.url}/mcp`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...key,
      ...headers,
    },
    body: typeof message === 'string' ? message : JSON.stringify({ jsonrpc: '2.0', id: 1, ...message }),
  });
  return { status: reply.status, ...(await reply.json()) };
}

/** A tool call of revision 2026-07-28, from a client that can ask. */
function callTool(params, headers) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'test', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': { elicitation: {} },
  };
  const framing = {
    'mcp-protocol-version': '2026-07-28',
    'mcp-method': 'tools/call',
    'mcp-name': params.name,
  };
  return post({ method: 'tools/call', params: { ...params, _meta } }, { ...framing, ...headers });
}
const list = { name: 'list_loads' };

test('a page of another site is refused, even with a key', async () => {
  const refused = await callTool(list, { origin: 'https://elsewhere.example' });
  expect(refused).toMatchObject({ status: 403, error: { kind: 'FORBIDDEN' } });
  expect(await callTool(list, { origin: stack.url })).toMatchObject({ result: { isError: false } });
});

test('a key that is not valid gets HTTP 401, for a tool call as for anything else', async () => {
  const wrong = { 'x-api-key': 'ull_wrong' };
  for (const answer of [await callTool(list, wrong), await post({ method: 'tools/list' }, wrong)])
    expect(answer).toMatchObject({ status: 401, error: { kind: 'AUTH_REQUIRED' } });
});

test('a body that is not JSON, or that disagrees with its headers, is refused', async () => {
  expect(await post('{')).toMatchObject({ status: 400, error: { kind: 'VALIDATION' } });
  for (const headers of [
    { 'mcp-name': 'get_load' },
    { 'mcp-method': 'ping' },
    { 'mcp-protocol-version': '2025-11-25' },
  ])
    expect(await callTool(list, headers)).toMatchObject({ status: 400, error: { code: -32020 } });
});

test('an answer counts only with the state of the question that it answers', async () => {
  async function asked(load) {
    const { confirm_token } = await (await connect('version 2', stack.url, key)).call('validate_load', {
      load,
    });
    const call = { name: 'create_load', arguments: { load, confirm_token } };
    return { call, state: (await callTool(call)).result.requestState };
  }
  const [one, other] = [await asked(draft()), await asked(draft({ days: 9 }))];
  const answer = async (requestState) =>
    (await callTool({ ...one.call, requestState, inputResponses: { confirm: { action: 'accept' } } })).result;

  expect(await answer(undefined)).toMatchObject({ resultType: 'input_required' });
  for (const state of [other.state, one.state.slice(1), '', 7])
    expect(JSON.parse((await answer(state)).content[0].text).error.kind).toBe('TOKEN_EXPIRED');
  expect((await admin.listLoads({})).items).toEqual([]);

  expect(JSON.parse((await answer(one.state)).content[0].text).number).toBe('L-1001');
});

test('a call that is left to the SDK gets the same answer as one that is not', async () => {
  const notes = 'Gate "B" \\ señor\n\u2028⛽🚚';
  const load = draft({ days: 20, notes });
  const { confirm_token } = await admin.validateLoad({ load });
  const [create, asAdmin] = [
    { name: 'create_load', arguments: { load, confirm_token } },
    { 'x-api-key': keys.admin },
  ];
  async function bothWays(params) {
    const escapedName = { 'mcp-name': `=?base64?${btoa(params.name)}?=` };
    const direct = await callTool(params, asAdmin);
    expect(await callTool(params, { ...asAdmin, ...escapedName })).toEqual(direct);
    return direct.result;
  }
  const { requestState } = await bothWays(create);
  const { content } = await bothWays({
    ...create,
    requestState,
    inputResponses: { confirm: { action: 'accept' } },
  });
  expect(JSON.parse(content[0].text).notes).toBe(notes);
});

test("another caller's session answers as an unknown one, and so does one that was ended", async () => {
  const { transport } = await connect('version 1', stack.url, key, () => ({ action: 'accept' }));
  const session = { 'mcp-session-id': transport.sessionId };
  const listIn = (headers) => post({ method: 'tools/call', params: list }, headers);
  const unknown = { status: 404, error: { kind: 'REF_NOT_FOUND' } };
  expect(await listIn(session)).toMatchObject({ status: 200 });
  expect(await listIn({ ...session, 'x-api-key': keys.admin })).toMatchObject(unknown);
  await transport.terminateSession();
  expect(await listIn(session)).toMatchObject(unknown);
});

async function createAskedBy(user, on = stack) {
  const carrier = await newCarrier(on);
  const { call } = await connect('version 1', on.url, { 'x-api-key': carrier.keys.dispatcher }, user);
  const load = carrier.draft();
  const { confirm_token } = await call('validate_load', { load });
  return call('create_load', { load, confirm_token });
}

test('a prompt that breaks in the client counts as dismissed, and its words are not passed on', async () => {
  const { error } = await createAskedBy(() => Promise.reject(new Error('no terminal')));
  expect(error.code).toBe('cancelled');
  expect(JSON.stringify(error)).not.toContain('no terminal');
});

test('the server stops without waiting for a user who has not answered', async () => {
  const another = await startStack();
  let stopped: Promise<void> | undefined;
  const { error } = await createAskedBy(() => {
    stopped = another.stop();
    return new Promise(() => {});
  }, another);
  await stopped;
  expect(error.code).toBe('cancelled');
});
