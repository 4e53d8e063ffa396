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
export async function ullageWith(settings: Settings, ...args: string[]): Promise<string> {
  const options = { env: environment(settings), maxBuffer: 2 ** 28 };
  return (await promisify(execFile)(process.execPath, [COMMAND, ...args], options)).stdout.trim();
}

export const ullage = (...args: string[]): Promise<string> => ullageWith({}, ...args);

export interface Server {
  url: string;
  pid: number;
  /** All that it has printed so far. */
  output(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts an `ullage` command that listens, and resolves once it has printed its address. */
export const startServer = (args: string[], settings: Settings = {}): Promise<Server> =>
  startProgram([process.execPath, COMMAND, ...args], settings);

export function startProgram(
  [program, ...args]: [string, ...string[]],
  settings: Settings,
  cwd?: string,
): Promise<Server> {
  const child = spawn(program, args, { env: environment(settings), cwd });
  const exited = once(child, 'exit');
  let output = '';
  async function stop(signal: NodeJS.Signals = 'SIGKILL') {
    child.kill(signal);
    await exited;
  }
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      output += text;
    });
    child.stdout.on('data', (text) => {
      output += text;
      const url = /http:\/\/[\w.]+:\d+/.exec(String(text))?.[0];
      if (url) resolve({ url, pid: child.pid as number, output: () => output, stop });
    });
    exited.then(() => reject(new Error(`${args.join(' ')} ended before it listened:\n${output}`)), reject);
  });
}
