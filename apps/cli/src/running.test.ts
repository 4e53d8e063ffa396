import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { addCompany, createLoad } from '@testing/company';
import { freePort } from '@testing/postgres';
import { install } from '@testing/process';
import { failureOf } from '@testing/stack';
import { createClient } from '@ullage/contract/client';
import { expect, inject, test } from 'vitest';

test('a request is in the log, the history and the metrics, and no secret is', async () => {
  const port = await freePort();
  const { serve, key } = await install({ ULLAGE_METRICS_PORT: `${port}`, ULLAGE_LOG_LEVEL: 'debug' });
  const { url, admin, log, kill } = await serve();
  const { draft } = await addCompany({ admin });
  const traced = createClient({ url, headers: { 'x-api-key': key, 'x-request-id': 'traced-0001' } });
  const { id } = await createLoad(traced, draft());
  expect((await admin.listLoadHistory({ id })).items[0].request_id).toBe('traced-0001');

  const password = 'gravel lantern orchard nine';
  const { token } = await admin.invitePerson({ name: 'Dana', email: 'dana@example.com', role: 'viewer' });
  await createClient({ url }).acceptInvitation({ token, password });
  await fetch(`${url}/api/sign-in`, { method: 'POST', body: `{"password": "${password}"` });
  expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain(
    'ullage_request_seconds_count{server="bff",operation="createLoad",status="201"} 1',
  );
  await kill('SIGTERM');
  const lines = log()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ msg: 'createLoad', request_id: 'traced-0001', status: 201 }),
  );
  for (const secret of [key, token, password]) expect(log()).not.toContain(secret);
});

test('SIGTERM lets a bulk write finish', async () => {
  const { admin, kill } = await (await install()).serve();
  const { draft } = await addCompany({ admin });
  const loads = Array.from({ length: 1500 }, (_, day) => draft({ days: day + 1 }));
  const { confirm_token } = await admin.validateLoads({ loads });
  const result = admin.createLoads({ loads, confirm_token, acknowledge_warnings: true });
  await expect.poll(async () => (await admin.listLoads({ limit: 1 })).items, { interval: 1 }).toHaveLength(1);
  expect(await Promise.all([kill('SIGTERM'), result])).toMatchObject([0, { success_count: 1500 }]);
});

test.runIf(!inject('cluster'))(
  'input past a limit is refused within a heap of 256 MB, many at once',
  async () => {
    const { serve, key } = await install({ NODE_OPTIONS: '--max-old-space-size=256' });
    const { url, admin } = await serve();
    const bulk = 'loads/bulk/validate';
    const tooMuch = [
      [bulk, `{"loads":[${'{},'.repeat(10_000_000)}{}]}`],
      [bulk, `{"loads":${'['.repeat(10_000_000)}`],
      [bulk, `{"loads":[${'{},'.repeat(10_000)}{}]}`],
      [bulk, ' '.repeat(33 * 2 ** 20)],
      [bulk, gzipSync(Buffer.alloc(100 * 2 ** 20, ' ')), { 'content-encoding': 'gzip' }],
      ['imports', 'a,b\n'.repeat(4_000_000)],
      ['imports', 'a'.repeat(21 * 2 ** 20)],
      ['runs', JSON.stringify({ payload: { text: 'gal '.repeat(200_000) } })],
    ];
    const replies = tooMuch.map(async ([path, body, headers]) => {
      const reply = await fetch(`${url}/api/${path}`, {
        method: 'POST',
        body,
        headers: { 'x-api-key': key, ...headers },
      });
      return (await reply.json()).error.kind;
    });
    expect(await Promise.all(replies)).toEqual(tooMuch.map(() => 'OUT_OF_RANGE'));
    expect((await admin.listLoads({})).items).toEqual([]);
  },
);

const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0;

// PostgreSQL's disk is its own. Its refusals and crashes are among the faults of `pnpm faults`.
test.runIf(canMount && !inject('cluster'))(
  'a full disk refuses a write safely, and work resumes with room',
  async () => {
    const { serve, data } = await install();
    cpSync(`${data}/ullage.sqlite`, `${data}/disk/ullage.sqlite`);
    const onSmallDisk =
      'cd $0/disk; mount -t tmpfs -o size=8m none $0; cp ullage.sqlite $0; cd - >/dev/null; exec "$@"';
    const { admin, pid } = await serve('unshare', '-rm', 'sh', '-c', onSmallDisk, data);
    const { draft } = await addCompany({ admin });
    const filler = `/proc/${pid}/root${data}/filler`;
    expect(() => writeFileSync(filler, Buffer.alloc(2 ** 23))).toThrow('ENOSPC');

    expect(await failureOf(createLoad(admin, draft()))).toMatchObject({
      code: 'dependency_failure',
      retryable: true,
    });
    expect((await admin.listLoads({})).items).toEqual([]);
    rmSync(filler);
    expect((await createLoad(admin, draft())).number).toBe('L-1001');
  },
);
