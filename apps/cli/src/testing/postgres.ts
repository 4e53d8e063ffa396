import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs: on PATH, or where Debian keeps them. */
export function postgresPrograms(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
  ];
  return folders.find((folder) =>
    ['initdb', 'createdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))),
  );
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface Cluster {
  /** Of its `postgres` database. */
  url: string;
  /** Stops it as a crash would, and starts it again. */
  crash(): void;
  remove(): void;
}

/** A throwaway cluster on loopback. Only a durable one waits for the disk. */
export async function startCluster({ durable = false } = {}): Promise<Cluster> {
  const programs = postgresPrograms();
  if (!programs) throw new Error("PostgreSQL's server programs (initdb, pg_ctl) are not installed.");
  const folder = mkdtempSync(join(tmpdir(), 'ullage-postgres-'));
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(programs, program), ['-D', join(folder, 'data'), ...args], {
      ...nobody,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });

  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k '' -N 300 ${durable ? '' : '-F'}`;
  const start = () => run('pg_ctl', '-o', options, '-l', 'log', 'start');
  const halt = () => run('pg_ctl', '-m', 'immediate', 'stop');
  run('initdb', '-U', 'ullage', '-A', 'trust', '-E', 'UTF8', '--locale', 'C', '--no-sync');
  start();
  return {
    url: `postgres://ullage@127.0.0.1:${port}/postgres`,
    crash() {
      halt();
      start();
    },
    remove() {
      halt();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Makes an empty database in a cluster, and answers its address. */
export function createDatabase(clusterUrl: string): string {
  const name = `ullage_${process.pid}_${process.hrtime.bigint()}`;
  execFileSync(join(postgresPrograms() as string, 'createdb'), ['--maintenance-db', clusterUrl, name]);
  return new URL(name, clusterUrl).href;
}
