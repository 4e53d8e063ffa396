import { CompiledQuery, Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { insertsFrom } from './inserts.ts';
import { PREPARED, type Store } from './store.ts';
import type { Tables } from './tables.ts';

const CHANNEL = 'ullage_changes';
const RECONNECT_MS = 500;
const DISK_FULL = '53100';
const MAX_PARAMETERS = 60_000;

class DatabaseFailure extends Error {}
const failed = (cause: unknown): never => {
  throw new DatabaseFailure('PostgreSQL failed', { cause });
};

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
    idleTimeoutMillis: 300_000,
    // A prepared plan outlives the nearly empty table that it was made for, so it must not scan.
    // A backend that vanishes in mid-write must not hold its organization's lock.
    options: '-c enable_seqscan=off -c jit=off -c idle_in_transaction_session_timeout=30s',
  });
  // A broken connection fails the query that is using it; the event would only end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));

  const names = new Map<string, string>();
  function nameOf(text: string): string | undefined {
    if (!names.has(text) && names.size < PREPARED.count && text.length < PREPARED.length) {
      names.set(text, `s${names.size}`);
    }
    return names.get(text);
  }
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch(failed);
    const query = (text: string, values: unknown[]) =>
      client.query({ text, values, name: values.length > 0 ? nameOf(text) : undefined }).catch(failed);
    return { query, release: () => client.release() } as unknown as PostgresPoolClient;
  }
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }),
  });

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
    dialect: 'postgres',
    listOf: (items) => sql`jsonb_array_elements(${JSON.stringify(items)}::jsonb) as item`,
    inserts: insertsFrom((table, columns, rows) => [
      [`select ${columns} from json_populate_recordset(null::${table}, $1)`, [JSON.stringify(rows)]],
    ]),
    loadsMatching: (text) => ({
      indexed: sql`search like ${`%${text.replace(/[\\%_]/g, '\\$&')}%`}`,
      scanned: sql`strpos(search, ${text}) > 0`,
    }),
    async together(trx, statements) {
      const queries = statements.map((statement) => statement.compile());
      if (
        queries.reduce((count, { parameters }) => count + parameters.length, 0) > MAX_PARAMETERS ||
        queries.length < 2
      ) {
        for (const query of queries) await trx.executeQuery(query);
        return;
      }
      let values: unknown[] = [];
      const texts = queries.map(({ sql: text, parameters }) => {
        const before = values.length;
        values = values.concat(parameters);
        return text.replace(/\$(\d+)/g, (_, position) => `$${before + Number(position)}`);
      });
      const last = texts.pop();
      const text = `with ${texts.map((part, index) => `s${index} as (${part})`).join(', ')} ${last}`;
      await trx.executeQuery(CompiledQuery.raw(text, values));
    },
    announcement: (organizationId) =>
      db.selectNoFrom(sql`pg_notify(${CHANNEL}, ${organizationId})`.as('sent')),
    listen,
    isFailure: (error) => error instanceof DatabaseFailure,
    wroteNothing: (error) =>
      error instanceof DatabaseFailure &&
      error.cause instanceof pg.DatabaseError &&
      error.cause.code === DISK_FULL,
    async close() {
      closed = true;
      await Promise.all([listener?.end(), db.destroy()]);
    },
  };
}
