import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loseReply, startProxy } from '../testing/proxy.ts';
import { importFile, sample, sampleCarrier } from '../testing/sheets.ts';
import { clientFor, startStack } from '../testing/stack.ts';

const stack = await startStack();
afterAll(stack.stop);
const SLOW = 120_000;

function ullageImport(key, content, ...options) {
  const file = join(stack.dataDir, 'sheet.csv');
  writeFileSync(file, content);
  const args = [
    '--import',
    'tsx',
    join(import.meta.dirname, '../main.ts'),
    'import',
    'loads',
    file,
    ...options,
  ];
  const env = { ...process.env, ULLAGE_URL: stack.url, ULLAGE_API_KEY: key };
  return new Promise((resolve) =>
    execFile(process.execPath, args, { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

test(
  'a dry run prints the drafts and their findings, and writes nothing',
  async () => {
    const { keys, admin } = await sampleCarrier(stack);
    const { status, stdout } = await ullageImport(keys.dispatcher, sample('loads'), '--dry-run', '--json');
    const { loads, results } = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(results).toMatchObject([0, 1, 2, 3, 4].map((index) => ({ index, errors: [], warnings: [] })));
    expect((await admin.validateLoad({ load: loads[0] })).errors).toEqual([]);
    expect((await admin.listLoads({})).items).toEqual([]);
  },
  SLOW,
);

test(
  'it fails, naming row and column, until every row is in',
  async () => {
    const { keys } = await sampleCarrier(stack);
    const partly = await ullageImport(keys.dispatcher, sample('loads').replace('7400', 'full'));
    expect(partly).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^4 +Gallons +error +"full" is not/m),
    });
    expect(partly.stdout).toContain('4 of 5 loads are in');

    const mended = await ullageImport(keys.dispatcher, sample('loads'), '--json');
    expect(mended.status).toBe(0);
    expect(JSON.parse(mended.stdout)).toMatchObject({
      success_count: 5,
      total_count: 5,
      created: [{ index: 1 }],
      errors: [],
    });
  },
  SLOW,
);

test(
  'a file that is refused whole prints the one error shape',
  async () => {
    const { keys } = await stack.organization();
    const { status, stdout, stderr } = await ullageImport(keys.dispatcher, '%PDF-1.7', '--json');
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { error: { kind: 'VALIDATION', field: 'file' } }]);
    expect(stderr).toContain('This is a PDF');
  },
  SLOW,
);

test('after a lost reply it reports what was created, once', async () => {
  const { keys, admin } = await sampleCarrier(stack);
  const proxy = await startProxy(stack.url);
  proxy.next('/api/loads/bulk', loseReply);
  const result = await importFile(clientFor(proxy.url, keys.dispatcher), 'loads', sample('loads')).finally(
    proxy.close,
  );
  expect(result.created).toHaveLength(5);
  expect((await admin.listLoads({})).items).toHaveLength(5);
});
