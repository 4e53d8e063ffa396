import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Client, createClient } from '@ullage/contract/client';
import type { LoadDraft } from '@ullage/contract/loads';
import { type Server, startServer, ullageWith } from '@ullage/e2e/kit/processes';
import { addCompany, type Company, ZONE } from './company.ts';
import { addHistory } from './history.ts';
import { Http } from './http.ts';

/** `ullage serve` as it is built, holding one company and its history. */
export interface Install {
  name: string;
  url: string;
  /** An admin's key, with two clients that use it, and an admin's sign-in. */
  key: string;
  api: Client;
  http: Http;
  account: { email: string; password: string };
  company: Company;
  stored: number;
  /** The next load of the company's schedule, from tomorrow on. It has no warnings. */
  nextDraft(): LoadDraft;
  /** Runs an `ullage` command against this install, and resolves to what it printed. */
  command(...args: string[]): Promise<string>;
  /** A folder for files that goes with the install. */
  folder: string;
  server(): Server;
  restart(): Promise<void>;
  remove(): Promise<void>;
}

export async function startInstall(
  name: string,
  stored: number,
  seed: number,
  databaseUrl = '',
): Promise<Install> {
  const folder = mkdtempSync(join(tmpdir(), 'ullage-bench-'));
  const settings = { DATABASE_URL: databaseUrl };
  const operate = (...args: string[]) => ullageWith(settings, ...args, '--data', folder);
  await operate('org', 'create', 'Bench', '--timezone', ZONE);
  const admin = ['--org', 'Bench', '--role', 'admin'];
  const key = await operate('key', 'create', ...admin);
  const email = 'admin@example.com';
  const password = await operate('user', 'create', email, ...admin);

  const serve = (port: string) => startServer(['serve', '--port', port, '--data', folder], settings);
  let server = await serve('0');
  process.once('exit', () => void server.stop());
  const { url } = server;
  const headers = { 'x-api-key': key };
  const api = createClient({ url, headers });
  const company = await addCompany(api, Math.min(2000, stored / 20), seed);
  await addHistory(api, company, stored);

  let position = company.loadsADay;
  return {
    name,
    url,
    key,
    api,
    http: new Http(url, headers),
    account: { email, password },
    company,
    stored,
    nextDraft: () => company.draft(position++),
    command: (...args) => ullageWith({ ...settings, ULLAGE_URL: url, ULLAGE_API_KEY: key }, ...args),
    folder,
    server: () => server,
    async restart() {
      await server.stop('SIGTERM');
      server = await serve(new URL(url).port);
    },
    async remove() {
      await server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
