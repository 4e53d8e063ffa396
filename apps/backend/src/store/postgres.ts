import { PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { kyselyOver, transactionOn } from './connection.ts';
import { insertsFrom } from './inserts.ts';
import { connectTo, joined } from './postgres-connection.ts';
import { prepared } from './prepared.ts';
import type { Store } from './store.ts';

const CHANNEL = 'ullage_changes';
const RECONNECT_MS = 500;

const announcement = prepared((db, id: string) =>
  db.selectNoFrom(sql`pg_notify(${CHANNEL}, ${id})`.as('sent')),
);

export function openPostgres(connectionString: string): Store {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const settings = {
    connectionString,
    types,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const pool = new pg.Pool({
    ...settings,
    pipeline: true,
    idleTimeoutMillis: 300_000,
    // A prepared plan outlives the nearly empty table that it was made for, so it must not scan.
    // A backend that vanishes in mid-write must not hold its organization's lock.
    options: '-c enable_seqscan=off -c jit=off -c idle_in_transaction_session_timeout=30s',
  });
  // A broken connection fails the query that is using it; the event would only end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));

  const dialect = new PostgresDialect({ pool });
  const db = kyselyOver(
    dialect,
    () => connectTo(pool),
    () => pool.end(),
  );

  let listener: pg.Client | undefined;
  let closed = false;
  function listen(heard: (organizationId?: string) => void): void {
    if (closed) return;
    const client = new pg.Client(settings);
    listener = client;
    client.on('notification', ({ payload }) => heard(payload)).on('error', () => {});
    client.once('end', () => setTimeout(listen, RECONNECT_MS, heard).unref());
    client
      .connect()
      .then(() => client.query(`listen ${CHANNEL}`))
      .then(
        () => heard(),
        () => client.end(),
      );
  }

  return {
    db,
    reader: db,
    dialect: 'postgres',
    listOf: (items) => sql`jsonb_array_elements(${JSON.stringify(items)}::jsonb) as item`,
    inserts: insertsFrom((table, columns, rows) => [
      [`select ${columns} from json_populate_recordset(null::${table}, $1)`, [JSON.stringify(rows)]],
    ]),
    loadsMatching: (text) => ({
      indexed: sql`search like ${`%${text.replace(/[\\%_]/g, '\\$&')}%`}`,
      scanned: sql`strpos(search, ${text}) > 0`,
    }),
    begin: async () => transactionOn(await connectTo(pool), dialect, joined),
    announcement: (organizationId) => announcement(db, organizationId),
    listen,
    async close() {
      closed = true;
      await Promise.all([listener?.end(), db.destroy()]);
    },
  };
}
