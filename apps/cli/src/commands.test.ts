import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { clientFor, startStack } from '@testing/stack';
import { createClient } from '@ullage/contract/client';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

function ullage(line, env = {}) {
  const args = [
    '--import',
    'tsx',
    join(import.meta.dirname, 'main.ts'),
    ...line.split(' '),
    '--data',
    stack.dataDir,
  ];
  return spawnSync(process.execPath, args, {
    env: { ...process.env, ...stack.env, ...env },
    encoding: 'utf8',
  });
}

test('an operator makes an organization, a key and a person while the server runs, and can reset the password', async () => {
  expect(ullage('org create Prairie --timezone America/Denver').status).toBe(0);
  const key = ullage('key create --org prairie --role viewer').stdout;
  expect(key).toMatch(/^\S+\n$/);
  expect(await clientFor(stack.url, key.trim()).getSession({})).toMatchObject({
    role: 'viewer',
    organization: { name: 'Prairie', timezone: 'America/Denver' },
  });

  const [old, password] = [1, 2].map(() =>
    ullage('user create Dana@example.com --org Prairie --role admin').stdout.trim(),
  );
  const { signIn, signInToDemo } = createClient({ url: stack.url });
  expect(await signIn({ email: 'dana@example.com', password })).toMatchObject({ role: 'admin' });
  await expect(signIn({ email: 'dana@example.com', password: old })).rejects.toThrow('wrong');
  await expect(signInToDemo({ role: 'admin' })).rejects.toThrow('Only the demo');
}, 120_000);

test('an operator backs up while the server runs, and cannot restore over its data by mistake', async () => {
  await stack.organization();
  const file = join(stack.dataDir, 'nightly.backup');
  expect(ullage(`backup ${file}`)).toMatchObject({ status: 0, stdout: expect.stringContaining(file) });
  expect(ullage(`restore ${file}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--replace'),
  });
}, 120_000);

test.each([
  ['restore nowhere.backup', {}, 'nowhere.backup does not exist'],
  ['org create Mars --timezone Mars/Olympus', {}, 'time zone such as America/Chicago'],
  ['key create --org Nobody --role admin', {}, 'No organization is named Nobody'],
  ['serve --port 0', { ULLAGE_CONFIRM_SECONDS: 'soon' }, 'ULLAGE_CONFIRM_SECONDS must be'],
])('%s says what is wrong, and fails', (line, env, message) => {
  expect(ullage(line, env)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
