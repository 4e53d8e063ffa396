import { startProxy } from '@testing/proxy';
import { SECRET, startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';
import { runBff } from './servers.ts';

const stack = await startStack();
const proxy = await startProxy(stack.backendUrl);
afterAll(() => stack.stop().then(proxy.close));

test('an event stream that opens while the BFF is stopping does not keep it running', async () => {
  const { keys } = await stack.organization();
  const bff = await runBff(stack.env, proxy.url, SECRET, { host: '127.0.0.1', port: 0 });
  let stopped = null;
  proxy.next('/changes', ({ deliver, answer }) => {
    stopped = bff.stop();
    return deliver().then(answer);
  });
  const stream = await fetch(`${bff.url}/api/events`, { headers: { 'x-api-key': keys.viewer } });
  expect(await stream.text()).toContain('"revision"');
  await stopped;
});
