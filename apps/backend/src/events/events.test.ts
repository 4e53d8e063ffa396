import { createLoad, moveLoad, newCarrier } from '@testing/company';
import { startStack } from '@testing/stack';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

/** Opens the stream as a browser would, compression on. Gives the way to wait for each next event. */
async function listen({ keys }, query = '') {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const headers = { 'x-api-key': keys.viewer, 'accept-encoding': 'gzip, br' };
  const response = await fetch(`${stack.url}/api/events${query}`, { headers, signal: stop.signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  return async () => {
    for (;;) {
      const event = /^data: (.*)\n\n/m.exec(text);
      if (event) {
        text = text.slice(event.index + event[0].length);
        return JSON.parse(event[1]);
      }
      text += (await reader.read()).value;
    }
  };
}

test('each organization hears its own changes, one by one, and nothing of another', async () => {
  const [ours, theirs] = [await newCarrier(stack), await newCarrier(stack)];
  const [weHear, theyHear] = [await listen(ours), await listen(theirs)];
  await Promise.all([weHear(), theyHear()]);

  const load = await createLoad(ours.admin, ours.draft());
  expect(await weHear()).toMatchObject({ loads: [load], topics: [] });
  await theirs.admin.createDriver({ name: 'Ana' });
  expect(await theyHear()).toMatchObject({ loads: [], topics: ['records'] });
  const held = await moveLoad(ours.admin, load, 'on_hold');
  expect(await weHear()).toMatchObject({ loads: [held], topics: [] });
});

test("from a session's revision, the first event holds all that was missed, each load as it is now", async () => {
  const carrier = await newCarrier(stack);
  const { admin, draft } = carrier;
  await createLoad(admin, draft());
  const { revision } = await admin.getSession({});
  const missed = await moveLoad(admin, await createLoad(admin, draft({ days: 9 })), 'cancelled');

  const hear = await listen(carrier, `?since=${revision}`);
  expect((await hear()).loads).toEqual([missed]);
});
