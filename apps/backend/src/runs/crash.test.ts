import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addCompany, createLoad, moveLoad } from '@testing/company';
import { allowLoopback, clearOrder, modelSays, playOutside } from '@testing/outside';
import { createDatabase } from '@testing/postgres';
import { clientFor, failureOf } from '@testing/stack';
import { expect, inject, onTestFinished, test } from 'vitest';
import { createKey, createOrganization } from '../accounts/operator.ts';
import { openBackend } from '../backend.ts';
import { answers, hangs } from '../handoffs/scripted-server.ts';

const main = join(import.meta.dirname, '../../../cli/src/main.ts');

/** A store with one organization. The result starts a process on it, which can be killed. */
async function install() {
  const data = mkdtempSync(join(tmpdir(), 'ullage-test-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  const databaseUrl = inject('cluster') && createDatabase(inject('cluster'));
  const backend = await openBackend({
    location: databaseUrl ? { databaseUrl } : { file: join(data, 'ullage.sqlite') },
    env: {},
  });
  const key = await createKey(
    backend,
    await createOrganization(backend, 'Prairie', 'America/Chicago'),
    'admin',
    'Key',
  );
  await backend.store.close();
  const patience = { ULLAGE_LEASE_SECONDS: '3', ULLAGE_HANDOFF_SECONDS: '5' };
  const env = { ...process.env, ...allowLoopback, ...patience, DATABASE_URL: databaseUrl };

  return async () => {
    const args = ['--import', 'tsx', main, 'serve', '--port', '0', '--data', data];
    const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
    const exited = once(child, 'exit');
    const kill = () => child.kill('SIGKILL') && exited;
    onTestFinished(kill);
    const [url] = /http:\S+/.exec(await once(child.stdout, 'data'));
    return { admin: clientFor(url, key), kill };
  };
}

test('after a crash in mid-call, the run has failed and the hand-off is uncertain; neither repeats unasked', async () => {
  const serve = await install();
  const [model, receiver] = [await playOutside(hangs, modelSays()), await playOutside(hangs, answers(200))];
  const doomed = await serve();
  const { draft, crew } = await addCompany(doomed);
  await doomed.admin.updateConnections({
    reader: { url: model.url, model: 'm' },
    endpoint: { url: receiver.url },
  });
  const cutOff = failureOf(doomed.admin.startRun({ payload: clearOrder }));
  await moveLoad(doomed.admin, await createLoad(doomed.admin, draft(crew)), 'dispatched');
  const calls = () => [model.received.length, receiver.received.length];
  await expect.poll(calls).toEqual([1, 1]);
  await doomed.kill();
  await cutOff;

  const { admin } = await serve();
  await expect.poll(() => admin.countReviews({})).toMatchObject({ failed: 1, outcome_unknown: 1 });
  const [{ execution, flows }] = (await admin.listRuns({})).items;
  expect(execution).toMatchObject({
    status: 'failed',
    request_id: expect.any(String),
    error: { retryable: true },
  });
  expect(flows.intake.steps.read.status).toBe('failed');
  expect(calls()).toEqual([1, 1]);

  await admin.retryReview({ id: execution.id });
  expect(await admin.countReviews({})).toMatchObject({ failed: 0, orders: 1 });
}, 180_000);
