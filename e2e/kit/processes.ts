import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const ROOT = join(import.meta.dirname, '../..');
export const COMMAND = join(ROOT, 'dist/ullage.js');

export type Settings = Record<string, string>;

/** None of the developer's own settings reach a test. The servers' zone is far from every site's on purpose. */
function environment(settings: Settings): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(ULLAGE_|DATABASE_URL$)/.test(name));
  return { ...Object.fromEntries(inherited), TZ: 'Pacific/Auckland', ...settings };
}

/** Runs an `ullage` command to its end, and resolves to what it printed. */
export async function ullage(...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(process.execPath, [COMMAND, ...args], {
    env: environment({}),
  });
  return stdout.trim();
}

export interface Server {
  url: string;
  /** All that it has printed so far. */
  output(): string;
  stop(): Promise<void>;
}

/** Starts an `ullage` command that listens, and resolves once it has printed its address. */
export function startServer(args: string[], settings: Settings = {}): Promise<Server> {
  const child = spawn(process.execPath, [COMMAND, ...args], { env: environment(settings) });
  const exited = once(child, 'exit');
  let output = '';
  async function stop() {
    child.kill('SIGKILL');
    await exited;
  }
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      output += text;
    });
    child.stdout.on('data', (text) => {
      output += text;
      const url = /http:\/\/[\w.]+:\d+/.exec(String(text))?.[0];
      if (url) resolve({ url, output: () => output, stop });
    });
    exited.then(() => reject(new Error(`ullage ${args[0]} ended before it listened:\n${output}`)), reject);
  });
}
