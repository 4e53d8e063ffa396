import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { newCarrier } from '@testing/company';
import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

test('the curl lines of docs/api.md print what the page says, and make one load', async () => {
  const { keys, viewer } = await newCarrier(stack);
  const page = readFileSync('docs/api.md', 'utf8');
  const script = [...page.matchAll(/```sh\n(.*?)```/gs)].map(([, lines]) => lines).join('');
  const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script], {
    env: { PATH: process.env.PATH, ULLAGE_URL: stack.url, ULLAGE_API_KEY: keys.dispatcher },
  });
  expect(stdout.trim().split(/\r?\n/)).toEqual(script.match(/(?<=^# ).*/gm));
  expect((await viewer.listLoads({})).items).toMatchObject([{ reference: 'PO-1042', status: 'cancelled' }]);
});
