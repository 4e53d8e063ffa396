import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createKey, createOrganization } from '@ullage/backend/accounts/operator';
import { type Backend, openBackend } from '@ullage/backend/backend';
import type { StoreLocation } from '@ullage/backend/store/open';
import { type Role, roles } from '@ullage/contract/accounts';
import { type Client, createClient } from '@ullage/contract/client';
import { type ErrorBody, UllageError } from '@ullage/contract/errors';
import { inject } from 'vitest';
import { type Running, runBackend, runBff } from '../servers.ts';
import { type Env, logger, storeLocation } from '../settings.ts';
import { createDatabase } from './postgres.ts';

export const SECRET = randomUUID();
const anyPort = { host: '127.0.0.1', port: 0 };

/** A new organization: a client and a key for each role. */
export type Organization = Record<Role, Client> & { id: string; name: string; keys: Record<Role, string> };

export interface Stack extends Running {
  backend: Backend;
  backendUrl: string;
  dataDir: string;
  location: StoreLocation;
  env: Env;
  organization(timezone?: string): Promise<Organization>;
  /** A further BFF, which knows none of the first one's tokens. It stops with the stack. */
  anotherBff(env?: Env, backendUrl?: string): Promise<string>;
  /** A further backend on the same store, with a BFF of its own. Answers that BFF's address. */
  anotherMachine(): Promise<string>;
}

export const clientFor = (url: string, key: string): Client =>
  createClient({ url, headers: { 'x-api-key': key } });

/** A real BFF and backend on PostgreSQL in the `postgres` test project, else SQLite. It is empty, unless `fill` is given. */
export async function startStack(
  settings: Env = {},
  fill?: (location: StoreLocation) => Promise<void>,
): Promise<Stack> {
  const cluster = inject('cluster');
  const dataDir = mkdtempSync(join(tmpdir(), 'ullage-test-'));
  const env = { ULLAGE_LOG_LEVEL: 'error', DATABASE_URL: cluster && createDatabase(cluster), ...settings };
  const servers: Running[] = [];
  const keep = (server: Running) => servers.unshift(server);
  const location = storeLocation(env, dataDir);
  const open = () => openBackend({ location, env, log: logger(env) });

  await fill?.(location);
  const backend = await open();
  const inner = await runBackend(backend, SECRET, anyPort);
  keep(inner);
  async function anotherBff(more: Env = {}, backendUrl = inner.url): Promise<string> {
    const bff = await runBff({ ...env, ...more }, backendUrl, SECRET, anyPort);
    keep(bff);
    return bff.url;
  }
  const url = await anotherBff();

  return {
    url,
    backend,
    backendUrl: inner.url,
    dataDir,
    location,
    env,
    anotherBff,
    async anotherMachine() {
      const other = await runBackend(await open(), SECRET, anyPort);
      keep(other);
      return anotherBff({}, other.url);
    },
    async organization(timezone = 'America/Chicago') {
      const name = `Carrier ${randomUUID()}`;
      const organization = {
        id: await createOrganization(backend, name, timezone),
        name,
        keys: {},
      } as Organization;
      for (const role of roles) {
        organization.keys[role] = await createKey(backend, organization.id, role, `${role} key`);
        organization[role] = clientFor(url, organization.keys[role]);
      }
      return organization;
    },
    async stop() {
      for (const server of servers) await server.stop();
      rmSync(dataDir, { recursive: true });
    },
  };
}

/** The error of a call that must fail, with its HTTP status. */
export async function failureOf(call: Promise<unknown>): Promise<ErrorBody & { status: number }> {
  const error = await call.then(
    () => new Error('The call succeeded.'),
    (reason) => reason,
  );
  if (error instanceof UllageError) return { ...error.body, status: error.status };
  throw error;
}
