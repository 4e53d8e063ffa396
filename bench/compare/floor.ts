import { join } from 'node:path';
import { freePort } from '@testing/postgres';
import type { LoadDraft } from '@ullage/contract/loads';
import { startProgram } from '@ullage/e2e/kit/processes';
import pg from 'pg';
import { storedDrafts } from '../frame/history.ts';
import { Http } from '../frame/http.ts';
import type { Contender } from './contender.ts';
import { draftsFromTomorrow, opensAt, type RivalData } from './rival.ts';

export async function startFloor({ databaseUrl, company, stored }: RivalData): Promise<Contender> {
  const database = new pg.Pool({ connectionString: databaseUrl });
  await database.query(`
    create extension pg_trgm;
    create table loads (reference text, opens_at timestamptz, document text);
    create index on loads (opens_at);
    create index on loads using gin (reference gin_trgm_ops) with (gin_pending_list_limit = 256)`);

  const settings = { DATABASE_URL: databaseUrl, PORT: String(await freePort()) };
  const start = () =>
    startProgram([process.execPath, join(import.meta.dirname, 'floor-server.js')], settings);
  let server = await start();
  process.once('exit', () => void server.stop());
  const http = new Http(server.url);
  const insert = (loads: LoadDraft[]) =>
    http.json<[LoadDraft]>(
      '/loads',
      loads.map((load) => ({ ...load, opens_at: opensAt(load) })),
    );
  for (const loads of storedDrafts(company, stored)) await insert(loads);
  await database.query('vacuum analyze');
  await database.end();

  return {
    name: 'Floor',
    nextDraft: draftsFromTomorrow(company),
    create: async (load) => (await insert([load]))[0],
    createMany: async (loads) => (await insert(loads)).length,
    list: (from, to, limit) => http.text(`/loads?from=${from}&to=${to}&limit=${limit}`),
    search: (text) => http.text(`/search?q=${text}`),
    server: () => server,
    async restart() {
      await server.stop();
      server = await start();
    },
  };
}
