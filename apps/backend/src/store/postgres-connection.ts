import {
  type Compilable,
  type CompiledQuery,
  Kysely,
  PostgresDialect,
  type PostgresPoolClient,
} from 'kysely';
import pg from 'pg';
import { commitInDoubt, PREPARED, type Transaction } from './store.ts';
import type { Db } from './tables.ts';

const DISK_FULL = '53100';
const MAX_PARAMETERS = 60_000;

export class DatabaseFailure extends Error {}
const failed = (cause: unknown): never => {
  throw new DatabaseFailure('PostgreSQL failed', { cause });
};

export interface Connection {
  query(text: string, values?: readonly unknown[]): Promise<pg.QueryResult>;
  /** One that is `broken` is closed, not used again. */
  release(broken?: boolean): void;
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
  let released = false;
  return {
    query(text, values = []) {
      if (released) throw new Error('This connection has gone back to the pool.');
      stream.cork();
      process.nextTick(() => stream.uncork());
      const name = values.length > 0 ? nameOf(text) : undefined;
      return client.query({ text, values: values as unknown[], name }).catch(failed);
    },
    release(broken) {
      released = true;
      client.release(broken);
    },
  };
}

export const kyselyOver = (connect: () => Promise<Connection>, end = async () => {}): Db =>
  new Kysely({
    dialect: new PostgresDialect({
      pool: { connect: connect as unknown as () => Promise<PostgresPoolClient>, end },
    }),
  });

/** Statements as one, where their parameters fit. */
function joined(statements: Compilable[]): Pick<CompiledQuery, 'sql' | 'parameters'>[] {
  const queries = statements.map((statement) => statement.compile());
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

const answerIn = (failure: unknown) =>
  failure instanceof DatabaseFailure && failure.cause instanceof pg.DatabaseError ? failure.cause : undefined;

/** `begin` travels with the first query, and `commit` with the last. */
export function transactionOn(connection: Connection): Transaction {
  /** Of the first statement that nobody waited for. The database then refuses the rest, the commit included. */
  let failure: unknown;
  const unawaited = (text: string, values?: readonly unknown[]) =>
    void connection.query(text, values).catch((cause) => {
      failure ??= cause;
    });
  const within: Connection = {
    async query(text, values) {
      const result = await connection.query(text, values).catch((cause) => Promise.reject(failure ?? cause));
      if (failure) throw failure;
      return result;
    },
    release() {},
  };
  unawaited('begin');

  return {
    trx: kyselyOver(async () => within),
    send(statements) {
      for (const { sql, parameters } of joined(statements)) unawaited(sql, parameters);
    },
    async commit() {
      try {
        const { command } = await within.query('commit');
        if (command !== 'COMMIT') throw new Error(`The commit ended as ${command}.`);
      } catch (cause) {
        connection.release(true);
        const refused = answerIn(failure) || answerIn(cause)?.code === DISK_FULL;
        throw refused ? cause : commitInDoubt(cause);
      }
      connection.release();
    },
    rollBack: () =>
      connection.query('rollback').then(
        () => connection.release(),
        () => connection.release(true),
      ),
  };
}
