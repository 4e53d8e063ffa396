import { changeLoad, createLoad, dayAhead, moveLoad, newCarrier } from '@testing/company';
import { clientFor, failureOf, startStack } from '@testing/stack';
import { draftOf } from '@ullage/dispatch/life-cycle';
import { DAY } from '@ullage/dispatch/time';
import fc from 'fast-check';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { revisionOf } from '../events/next-changes.ts';
import { currentCatalog } from '../records/catalog.ts';
import { Schedules } from './schedules.ts';

const stack = await startStack({ ULLAGE_LOG_LEVEL: 'silent' });
const elsewhere = await stack.anotherMachine();
afterAll(stack.stop);
const { backend } = stack;
const { db } = backend.store;

const rulesOf = async (client, load) =>
  (await client.validateLoad({ load })).warnings.map(({ rule }) => rule);
const renameTable = (from, to) => sql.raw(`alter table ${from} rename to ${to}`).execute(db);

test("another backend's load counts at once, and so does its cancelling", async () => {
  const { admin, keys, draft } = await newCarrier(stack);
  const other = clientFor(elsewhere, keys.admin);
  const { confirm_token } = await admin.validateLoad({ load: draft() });
  const twin = await createLoad(other, draft());
  const refused = await failureOf(admin.createLoad({ load: draft(), confirm_token }));
  expect(refused.kind).toBe('WARNINGS_UNACKNOWLEDGED');
  await moveLoad(other, twin, 'cancelled');
  expect(await rulesOf(admin, draft())).toEqual([]);
});

test('a load that was only judged, or whose write failed, holds no claim', async () => {
  const { admin, draft } = await newCarrier(stack);
  const { confirm_token } = await admin.validateLoad({ load: draft() });
  await admin.validateLoads({ loads: [draft()] });
  await renameTable('history', 'away');
  const failed = await failureOf(admin.createLoad({ load: draft(), confirm_token }));
  await renameTable('away', 'history');
  expect(failed).toMatchObject({ code: 'dependency_failure', retryable: true });
  expect(await rulesOf(admin, draft())).toEqual([]);
});

test("a backend's own writes are known without reading the bookings again", async () => {
  const { admin, draft } = await newCarrier(stack);
  await createLoad(admin, draft());
  await renameTable('bookings', 'away');
  const rules = await rulesOf(admin, draft()).finally(() => renameTable('away', 'bookings'));
  expect(rules).toContain('possible_duplicate');
});

test('a tank that has moved keeps its claims, in a load that calls at its old site too', async () => {
  const { admin, draft, regular, diesel } = await newCarrier(stack);
  await moveLoad(admin, await createLoad(admin, draft()), 'cancelled');
  const { id: site_id } = await admin.createSite({ name: 'Oak Street Market' });
  const moved = draft({ into: await admin.updateTank({ id: regular.id, site_id }) });
  await createLoad(admin, moved);
  const assignments = [...moved.assignments, ...draft({ into: diesel }).assignments];
  expect(await rulesOf(admin, { assignments })).toContain('possible_duplicate');
});

const days = fc.oneof(fc.integer({ min: -6, max: 40 }), fc.nat(2));
const step = fc.record({
  action: fc.constantFrom('create', 'create', 'bulk', 'edit', 'move', 'move', 'rename'),
  there: fc.nat(5).map((draw) => draw === 0),
  pick: fc.nat(20),
  days,
  from: days,
  length: fc.integer({ min: 1, max: 20 }),
});

test('after any writes, at once and by two backends, what is held is what is stored', async () => {
  const { id, admin, keys, draft, crew, site, regular, diesel } = await newCarrier(stack);
  const planned = (days, into = regular) =>
    draft({ days, into, quantity: 600, ...crew, start_at: `${dayAhead(days)}T06:00` });

  async function act({ action, there, pick, days }) {
    const client = there ? clientFor(elsewhere, keys.admin) : admin;
    const { items } = await client.listLoads({ status: 'planned,on_hold,dispatched,loaded,delivered' });
    const load = items[pick % items.length];
    if (action === 'bulk') {
      const loads = [planned(days), planned(days + 1, diesel)];
      const { confirm_token } = await client.validateLoads({ loads });
      return client.createLoads({ loads, confirm_token, acknowledge_warnings: true });
    }
    if (action === 'create' || !load) return createLoad(client, planned(days));
    if (action === 'rename') {
      const { version } = await client.getSite({ id: site.id });
      return client.updateSite({ id: site.id, version, name: `Market ${pick}` });
    }
    if (action === 'move') return moveLoad(client, load, load.allowed_transitions.at(pick % 2));
    const edited = { ...draftOf(load), ...planned(days, diesel) };
    return changeLoad(client, load.id, { action: 'edit', version: load.version, load: edited });
  }
  async function claims(schedules, { from, length }) {
    const span = { start: Date.parse(dayAhead(from)), end: Date.parse(dayAhead(from)) + length * DAY };
    const needs = [regular.id, diesel.id, crew.driver_id].map((resource) => ({ resource, ...span }));
    const schedule = await schedules.read(await revisionOf(db, id), needs, await currentCatalog(backend, id));
    const found = needs.flatMap(({ resource }) => schedule.trips(resource, span));
    return found.map((claim) => JSON.stringify(claim));
  }

  let compared = 0;
  for (const steps of fc.sample(fc.array(step, { minLength: 1, maxLength: 3 }), { seed: 9, numRuns: 70 })) {
    await Promise.allSettled(steps.flatMap((one) => [act(one), claims(backend.schedules, one)]));
    for (const one of steps) {
      const stored = await claims(new Schedules(backend.store), one);
      expect(await claims(backend.schedules, one)).toEqual(stored);
      compared += stored.length;
    }
  }
  expect(compared).toBeGreaterThan(500);
}, 60_000);
