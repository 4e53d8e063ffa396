import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createKey, createOrganization } from '@ullage/backend/accounts/operator';
import { openBackend } from '@ullage/backend/backend';
import { inject, onTestFinished } from 'vitest';
import { type Env, logger, storeLocation } from '../settings.ts';
import { createDatabase } from './postgres.ts';
import { clientFor } from './stack.ts';

const main = join(import.meta.dirname, '../main.ts');

/** A store with one organization, for one test. `serve` starts a process on it, which can be signalled. */
export async function install(settings: Env = {}) {
  const data = mkdtempSync(join(tmpdir(), 'ullage-test-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  const cluster = inject('cluster');
  const env = { ...process.env, DATABASE_URL: cluster && createDatabase(cluster), ...settings };
  const backend = await openBackend({ location: storeLocation(env, data), env, log: logger(env) });
  const key = await createKey(
    backend,
    await createOrganization(backend, 'Prairie', 'America/Chicago'),
    'admin',
    'Key',
  );
  await backend.store.close();

  async function serve(...wrapper: string[]) {
    const [program, ...args] = [
      ...wrapper,
      process.execPath,
      '--import',
      'tsx',
      main,
      'serve',
      '--port',
      '0',
    ];
    const child = spawn(program as string, [...args, '--data', data], { env });
    const exited = once(child, 'close');
    async function kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
      child.kill(signal);
      return (await exited)[0];
    }
    onTestFinished(async () => void (await kill()));
    let log = '';
    child.stderr.on('data', (text) => {
      log += text;
    });
    const printed = await Promise.race([once(child.stdout, 'data'), exited]);
    const url = /http:\S+/.exec(String(printed))?.[0];
    if (!url) throw new Error(log);
    return { url, admin: clientFor(url, key), pid: child.pid, kill, log: () => log };
  }
  return { data, key, serve };
}
