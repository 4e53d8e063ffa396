import pg from 'pg';
import { type Connection, DatabaseFailure, type Query } from './connection.ts';

const DISK_FULL = '53100';
const MAX_PARAMETERS = 60_000;
/** Statements are prepared once, up to this many and this long. Longer ones seldom repeat. */
const PREPARED = { count: 300, length: 6000 };

function failed(cause: unknown): never {
  const answered = cause instanceof pg.DatabaseError;
  throw new DatabaseFailure(answered, answered && cause.code === DISK_FULL, cause);
}

const names = new Map<string, string>();
function nameOf(text: string): string | undefined {
  if (!names.has(text) && names.size < PREPARED.count && text.length < PREPARED.length)
    names.set(text, `s${names.size}`);
  return names.get(text);
}

/** A connection of the pool. Queries that are asked for in one turn leave in one packet. */
export async function connectTo(pool: pg.Pool): Promise<Connection> {
  const client = await pool.connect().catch(failed);
  const { stream } = (client as unknown as pg.Client).connection;
  return {
    query(text, values = []) {
      stream.cork();
      process.nextTick(() => stream.uncork());
      const name = values.length > 0 ? nameOf(text) : undefined;
      return client.query({ text, values: values as unknown[], name }).catch(failed);
    },
    release: (broken) => client.release(broken),
  };
}

/** Queries as one, where their parameters fit. */
export function joined(queries: Query[]): Query[] {
  const parameters = ([] as unknown[]).concat(...queries.map((query) => query.parameters));
  if (queries.length < 2 || parameters.length > MAX_PARAMETERS) return queries;
  let before = 0;
  const texts = queries.map((query) => {
    const text = query.sql.replace(/\$(\d+)/g, (_, position) => `$${before + Number(position)}`);
    before += query.parameters.length;
    return text;
  });
  const last = texts.pop();
  return [
    { sql: `with ${texts.map((text, index) => `s${index} as (${text})`).join(', ')} ${last}`, parameters },
  ];
}
