import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { type Server, type Settings, startServer, ullage, ullageWith } from './processes.ts';

const newFolder = () => mkdtemp(join(tmpdir(), 'ullage-e2e-'));
const remove = (folder: string) => rm(folder, { recursive: true, force: true });

/** One of the two servers. It comes back on the port that it had. */
class Part {
  private server?: Server;
  private asUsual = false;
  url = '';

  constructor(
    private readonly args: string[],
    private readonly usual: Settings,
  ) {}

  async stop(): Promise<void> {
    this.asUsual = false;
    await this.server?.stop();
  }

  /** Settings given here last until the end of the test. */
  async restart(settings?: Settings): Promise<void> {
    await this.stop();
    const port = this.url ? new URL(this.url).port : '0';
    this.server = await startServer([...this.args, '--port', port], { ...this.usual, ...settings });
    this.url = this.server.url;
    this.asUsual = !settings;
  }

  async restore(): Promise<void> {
    if (!this.asUsual) await this.restart();
  }
}

export interface Stack {
  /** Runs an `ullage` command on its database, as an operator would. */
  operate(...args: string[]): Promise<string>;
  backend: Pick<Part, keyof Part>;
  bff: Pick<Part, keyof Part>;
  close(): Promise<void>;
}

/** The built backend and BFF as two processes, so that a test can take either away. */
export async function startStack(): Promise<Stack> {
  const data = await newFolder();
  const secret = { ULLAGE_BACKEND_SECRET: randomBytes(24).toString('hex') };
  const backend = new Part(['backend', '--data', data], secret);
  await backend.restart();
  const bff = new Part(['bff'], { ...secret, ULLAGE_BACKEND_URL: backend.url });
  await bff.restart();
  return {
    operate: (...args) => ullage(...args, '--data', data),
    backend,
    bff,
    close: () => Promise.all([bff.stop(), backend.stop()]).then(() => remove(data)),
  };
}

/** An install that is running already. Its servers are not ours to stop, so a test that would is skipped. */
export function runningInstall(url: string, { E2E_DATA, E2E_DATABASE_URL = '' }: NodeJS.ProcessEnv): Stack {
  if (!E2E_DATA && !E2E_DATABASE_URL) throw new Error('With E2E_URL, set E2E_DATA or E2E_DATABASE_URL too.');
  const skip = async () => test.skip(true, 'It stops or reconfigures a server.');
  const part = { url: new URL(url).origin, stop: skip, restart: skip, restore: async () => {} };
  return {
    operate: (...args) => ullageWith({ DATABASE_URL: E2E_DATABASE_URL }, ...args, '--data', E2E_DATA ?? ''),
    backend: part,
    bff: part,
    close: async () => {},
  };
}

/** `ullage serve` on an empty folder, as someone installing it would run it. */
export async function startInstall(...flags: string[]): Promise<Server> {
  const data = await newFolder();
  const server = await startServer(['serve', '--port', '0', '--data', data, ...flags]);
  return { ...server, stop: () => server.stop().then(() => remove(data)) };
}
