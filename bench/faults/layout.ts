import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Cluster, freePort, startCluster } from '@testing/postgres';
import { type Handling, startProxy } from '@testing/proxy';
import { type Server, type Settings, startProgram, ullageWith } from '@ullage/e2e/kit/processes';
import { ZONE } from '../frame/company.ts';
import { startNginx } from './nginx.ts';

export const layouts = ['sqlite', 'postgres', 'machines'] as const;
export type LayoutName = (typeof layouts)[number];

/** A process that can be killed, and comes back at the same address. */
export interface Part {
  name: 'BFF' | 'backend';
  url: string;
  server: Server;
  start(): Promise<void>;
}

export interface Layout {
  /** Where clients call: a proxy, before the BFF or nginx. */
  url: string;
  /** An admin's. */
  key: string;
  parts: Part[];
  cluster?: Cluster;
}

interface Plan {
  name: LayoutName;
  /** The built command. */
  command: string;
  traffic: Record<'toBff' | 'toBackend', Handling>;
}

/** Starts real processes with a proxy on each link. `atEnd` is given what takes them down again. */
export async function startLayout(
  { name, command, traffic }: Plan,
  atEnd: (step: () => unknown) => void,
): Promise<Layout> {
  const folder = mkdtempSync(join(tmpdir(), 'ullage-faults-'));
  atEnd(() => rmSync(folder, { recursive: true }));
  const cluster = name === 'sqlite' ? undefined : await startCluster({ durable: true });
  atEnd(() => cluster?.remove());
  const settings = {
    DATABASE_URL: cluster?.url ?? '',
    ULLAGE_BACKEND_SECRET: randomUUID(),
    ULLAGE_LOG_LEVEL: 'silent',
    ULLAGE_ALLOW_PRIVATE_ENDPOINTS: 'true',
    ULLAGE_LEASE_SECONDS: '3',
  };

  async function startPart(role: Part['name'], args: string[], more?: Settings): Promise<Part> {
    const line = [command, role.toLowerCase(), '--port', `${await freePort()}`, ...args];
    const run = () => startProgram([process.execPath, ...line], { ...settings, ...more });
    const server = await run();
    const part: Part = {
      name: role,
      url: server.url,
      server,
      async start() {
        part.server = await run();
      },
    };
    atEnd(() => part.server.stop());
    return part;
  }
  async function proxyTo(url: string, handling: Handling): Promise<string> {
    const proxy = await startProxy(url, handling);
    atEnd(proxy.close);
    return proxy.url;
  }
  async function startMachine(): Promise<Part[]> {
    const backend = await startPart('backend', ['--data', folder]);
    return [
      backend,
      await startPart('BFF', [], { ULLAGE_BACKEND_URL: await proxyTo(backend.url, traffic.toBackend) }),
    ];
  }

  // Two backends start at once on an empty database, so their migrations race.
  const parts = (await Promise.all(Array.from({ length: name === 'machines' ? 2 : 1 }, startMachine))).flat();
  const bffs = parts.flatMap((part) => (part.name === 'BFF' ? part.url : []));
  const nginx = name === 'machines' ? await startNginx(folder, bffs) : undefined;
  atEnd(() => nginx?.stop());

  const operate = (...args: string[]) => ullageWith(settings, ...args, '--data', folder);
  await operate('org', 'create', 'Faults', '--timezone', ZONE);
  const key = await operate('key', 'create', '--org', 'Faults', '--role', 'admin');
  return { url: await proxyTo(nginx?.url ?? (bffs[0] as string), traffic.toBff), key, parts, cluster };
}
