import { allowLoopback, carrierWithEndpoint, clearOrder } from '@testing/outside';
import { failureOf, startStack } from '@testing/stack';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { answers } from '../demo/scripted-server.ts';

const stack = await startStack();
afterAll(stack.stop);

test('a signing secret is shown once, lasts through a change of address, and can be replaced', async () => {
  const { admin } = await stack.organization();
  const set = async (endpoint) => (await admin.updateConnections({ endpoint })).endpoint.secret;
  const url = 'https://drivers.example.com/hook';
  const first = await set({ url });
  expect(first).toMatch(/^whsec_[\w+/]{43}=$/);
  expect((await admin.getConnections({})).endpoint).toEqual({ url });
  expect(await set({ url: `${url}/2` })).toBeUndefined();
  expect(await set({ url, new_secret: true })).not.toBe(first);
  expect((await failureOf(admin.updateConnections({ endpoint: null, version: 1 }))).kind).toBe(
    'STALE_VERSION',
  );
});

test.each([
  'http://127.0.0.1/',
  'http://localhost/',
  'http://[::1]/',
  'ftp://example.com/',
  'https://a:b@example.com/',
])('%s cannot be saved as either connection', async (url) => {
  const { admin } = await stack.organization();
  const fieldOf = async (change) => (await failureOf(admin.updateConnections(change))).field;
  expect(await fieldOf({ endpoint: { url } })).toBe('endpoint.url');
  expect(await fieldOf({ reader: { url, model: 'reader-1' } })).toBe('reader.url');
});

test('a private address that was saved is no longer called once the operator stops allowing it', async () => {
  const lenient = await startStack(allowLoopback);
  onTestFinished(lenient.stop);
  const { admin, receiver, dispatch } = await carrierWithEndpoint(lenient, answers(200));
  await admin.updateConnections({
    reader: { url: receiver.url.replace('127.0.0.1', 'localhost'), model: 'reader-1' },
  });
  lenient.env.ULLAGE_ALLOW_PRIVATE_ENDPOINTS = undefined;

  await admin.startRun({ payload: clearOrder });
  await dispatch();
  await expect
    .poll(async () => (await admin.listReviews({ queue: 'failed' })).items.map(({ error }) => error.location))
    .toEqual(['model (private address)', 'endpoint (private address)']);
  expect(receiver.received).toEqual([]);
});
