import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { freePort } from '@testing/postgres';
import type { LoadDraft } from '@ullage/contract/loads';
import { startProgram } from '@ullage/e2e/kit/processes';
import pg from 'pg';
import { Http } from '../frame/http.ts';
import type { Contender } from './contender.ts';
import { fillPeerTables, REGISTRATION } from './peer-tables.ts';
import { draftsFromTomorrow, opensAt, type RivalData } from './rival.ts';

const WHOLE = 'fields=*,assignments.*,assignments.line_items.*';

/** Directus with its default activity log, from the folder that install-peer.sh filled. */
export async function startPeer(folder: string, data: RivalData): Promise<Contender> {
  const token = randomUUID();
  const settings = {
    HOME: folder,
    HOST: '127.0.0.1',
    PORT: String(await freePort()),
    DB_CLIENT: 'pg',
    DB_CONNECTION_STRING: data.databaseUrl,
    SECRET: randomUUID(),
    ADMIN_EMAIL: 'admin@example.com',
    ADMIN_PASSWORD: randomUUID(),
    ADMIN_TOKEN: token,
    TELEMETRY: 'false',
    MAX_PAYLOAD_SIZE: '10mb',
    STORAGE_LOCAL_ROOT: folder,
    // Its address is logged at this level. Requests are not.
    LOG_LEVEL: 'info',
    LOG_HTTP_IGNORE_PATHS: '/items/loads',
  };
  // The `directus` wrapper would look online for updates.
  const [node, script] = [
    join(folder, 'node/bin/node'),
    join(folder, 'node_modules/@directus/api/dist/cli/run.js'),
  ];
  const database = new pg.Pool({ connectionString: data.databaseUrl });
  await fillPeerTables(database, data);
  execFileSync(node, [script, 'bootstrap'], { env: settings, cwd: folder });
  await database.query(REGISTRATION);
  await database.end();

  const start = () => startProgram([node, script, 'start'], settings, folder);
  let server = await start();
  process.once('exit', () => void server.stop());
  const http = new Http(server.url, { authorization: `Bearer ${token}` });
  const row = (load: LoadDraft) => ({ ...load, opens_at: opensAt(load) });

  return {
    name: 'Peer',
    nextDraft: draftsFromTomorrow(data.company),
    create: async (load) => (await http.json<{ data: LoadDraft }>('/items/loads', row(load))).data,
    createMany: async (loads) =>
      (await http.json<{ data: unknown[] }>('/items/loads?fields=id&limit=-1', loads.map(row))).data.length,
    list: (from, to, limit) =>
      http.text(
        `/items/loads?${WHOLE}&filter[opens_at][_gte]=${from}&filter[opens_at][_lt]=${to}&sort=opens_at&limit=${limit}`,
      ),
    search: (text) => http.text(`/items/loads?${WHOLE}&filter[reference][_contains]=${text}&limit=50`),
    server: () => server,
    async restart() {
      await server.stop();
      server = await start();
    },
  };
}
