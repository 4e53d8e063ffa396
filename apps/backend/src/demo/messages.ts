import { randomUUID } from 'node:crypto';
import type { OrderMessage } from '@ullage/contract/runs';
import { addDays, dateIn } from '@ullage/dispatch/time';
import type { Backend } from '../backend.ts';
import type { Call, Caller } from '../call.ts';
import { revisionOf } from '../events/next-changes.ts';
import { connectionHandlers } from '../handoffs/connections.ts';
import { deliver } from '../handoffs/deliver.ts';
import { queueHandoffs } from '../handoffs/handoff-store.ts';
import type { LoadWrite } from '../loads/save.ts';
import { currentCatalog } from '../records/catalog.ts';
import { runHandlers } from '../runs/handlers.ts';
import { write } from '../write.ts';
import { ZONE } from './company.ts';
import { answers, cuts, scriptedServer } from './scripted-server.ts';

/** Three clear orders, then one for each issue, then one that is no order. */
const inbox = (weekday: string): OrderMessage[] => [
  {
    sender: 'orders@threerivers.example',
    text: `Good morning,\n\nCedar Bend Co-op needs 3,000 gal of dyed diesel ${weekday} between 7am and noon. PO 55120.\n\nThanks,\nRenee`,
  },
  { sender: '555-0142', text: `Larkspur 2k NL and 1200 prem ${weekday} am` },
  {
    sender: 'fuel@cornerlantern.example',
    text: `Please bring 4500 ULSD to Copper Ridge Market on ${weekday}.`,
  },
  { sender: '555-0177', text: `Need 2500 regular at Maple ${weekday} morning` },
  {
    sender: 'ops@longhaul.example',
    text: `Birchwood Travel Plaza needs 6,000 diesel ${weekday}. That is 6,500 gallons.\n\nSam`,
  },
  { sender: 'office@threerivers.example', text: 'Hi, please send 2,000 dyed to Dry Fork Co-op. Thanks' },
  { sender: 'fuel@tallgrass.example', text: `Please cancel ${weekday}'s load for Bent Oak Express.` },
];

/** Read while a model stands in: it loses the first request, and answers the second in prose. */
const unlucky = (weekday: string): OrderMessage[] => [
  { sender: 'ops@longhaul.example', text: `Crane Lake Travel Plaza: 5,000 ULSD ${weekday} 6am-noon please` },
  { sender: '555-0163', text: `1500 premium to Fairfield Express ${weekday}` },
];
const prose = { choices: [{ message: { content: 'Certainly! I would be glad to help with that order.' } }] };

async function callAs(backend: Backend, caller: Caller): Promise<Call> {
  const { db } = backend.store;
  const revision = await revisionOf(db, caller.organizationId);
  const catalog = await currentCatalog(backend, caller.organizationId);
  return {
    backend,
    db,
    caller,
    catalog,
    revision,
    readSchedule: (needs) => backend.schedules.read(revision, needs, catalog),
    via: caller.via,
    request_id: randomUUID(),
    sent_at: Date.now(),
    reply: { status: 200, headers: {} },
    write: (work) => write(backend, caller.organizationId, work),
  };
}

async function read(backend: Backend, caller: Caller, messages: typeof inbox): Promise<void> {
  const day = new Date(addDays(dateIn(Date.now(), ZONE), 3));
  const weekday = day.toLocaleDateString('en-US', { weekday: 'long', timeZone: 'UTC' });
  for (const payload of messages(weekday))
    await runHandlers.startRun({ payload }, await callAs(backend, caller));
}

const quiet = (demo: Backend): Backend => ({ ...demo, log: demo.log.child({}, { level: 'error' }) });

/** Fills the orders and the first queue by real runs. */
export const playMessages = (demo: Backend, caller: Caller): Promise<void> =>
  read(quiet(demo), caller, inbox);

/**
 * Fills the other two queues by real runs and a real hand-off. A scripted server on loopback is the model and
 * the endpoint for a moment. Only this function may call it.
 */
export async function playFailures(demo: Backend, dispatch: LoadWrite): Promise<void> {
  const backend = { ...quiet(demo), env: { ULLAGE_ALLOW_PRIVATE_ENDPOINTS: 'true' } };
  const call = await callAs(backend, dispatch.caller);
  const { url, close } = await scriptedServer(cuts, answers(200, prose), cuts);
  await connectionHandlers.updateConnections({ reader: { url, model: 'scripted' }, endpoint: { url } }, call);
  await read(backend, call.caller, unlucky);
  await call.write((open) => queueHandoffs(open, [dispatch]));
  await deliver(backend, await call.db.selectFrom('handoffs').selectAll().executeTakeFirstOrThrow());
  await connectionHandlers.updateConnections({ reader: null, endpoint: null }, call);
  await close();
}
