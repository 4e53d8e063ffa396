import {
  answers,
  type Move,
  type ScriptedServer,
  scriptedServer,
} from '@ullage/backend/demo/scripted-server';
import { onTestFinished } from 'vitest';
import { createLoad, moveLoad, newCarrier } from './company.ts';
import type { Stack } from './stack.ts';

/** The scripted servers are on loopback, which a backend calls only if its operator allows it. */
export const allowLoopback = { ULLAGE_ALLOW_PRIVATE_ENDPOINTS: 'true' };

/** A scripted server that lasts for one test. */
export async function playOutside(...moves: Move[]): Promise<ScriptedServer> {
  const server = await scriptedServer(...moves);
  onTestFinished(server.close);
  return server;
}

export const clearOrder = { text: '5000 gal regular to Maple Street Market tomorrow' };
const itsLine = {
  site: 'Maple Street Market',
  product: 'regular',
  tank: '',
  gallons: '5000',
  day: 'tomorrow',
  time: '',
};

/** A model's answer to `clearOrder`: the right one, but for the changes given. */
export function modelSays(changes: object = {}, lineChanges: object = {}): Move {
  const content = JSON.stringify({
    is_new_order: true,
    lines: [{ ...itsLine, ...lineChanges }],
    unclear: [],
    ...changes,
  });
  const usage = { prompt_tokens: 210, completion_tokens: 45, prompt_tokens_details: { cached_tokens: 128 } };
  return answers(200, { choices: [{ finish_reason: 'stop', message: { content } }], usage });
}

/** A carrier whose orders are read by a scripted model. */
export async function carrierWithModel(stack: Stack, ...moves: Move[]) {
  const [carrier, model] = [await newCarrier(stack), await playOutside(...moves)];
  await carrier.admin.updateConnections({
    reader: { url: `${model.url}/v1`, model: 'reader-1', api_key: 'sk-test' },
  });
  return { ...carrier, model };
}

/** A carrier whose endpoint is scripted. `dispatch` makes a new load and dispatches it. */
export async function carrierWithEndpoint(stack: Stack, ...moves: Move[]) {
  const [carrier, receiver] = [await newCarrier(stack), await playOutside(...moves)];
  const { admin, draft, crew } = carrier;
  const { endpoint } = await admin.updateConnections({ endpoint: { url: receiver.url } });
  let days = 0;
  const dispatch = async () =>
    moveLoad(admin, await createLoad(admin, draft({ ...crew, days: ++days })), 'dispatched');
  return { ...carrier, receiver, secret: endpoint?.secret, dispatch };
}
