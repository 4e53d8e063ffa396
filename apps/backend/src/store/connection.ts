import { serviceFailure } from '@ullage/contract/errors';
import {
  type Compilable,
  type CompiledQuery,
  type Dialect,
  Kysely,
  PostgresDriver,
  type PostgresPool,
} from 'kysely';
import type { Db } from './tables.ts';

export type Query = Pick<CompiledQuery, 'sql' | 'parameters'>;

/** What a database's failure is known to mean. */
export class DatabaseFailure extends Error {
  constructor(
    /** The database said so itself, where a broken connection says nothing. */
    readonly answered: boolean,
    readonly diskFull: boolean,
    cause: unknown,
  ) {
    super('The database failed', { cause });
  }
}

/** Whether the database, and not our code, is what failed. SQLite's reader throws its driver's own errors. */
export const isDatabaseFailure = (error: unknown): boolean =>
  error instanceof DatabaseFailure || (error as Error | undefined)?.name === 'SqliteError';

/** Takes queries without waiting for those before. After a failure, a transaction refuses the rest. */
export interface Connection {
  query(
    sql: string,
    parameters?: readonly unknown[],
  ): Promise<{ command: string; rowCount: number | null; rows: unknown[] }>;
  /** One that is `broken` may be in any state. */
  release(broken?: boolean): void;
}

export interface Transaction {
  trx: Db;
  /** Runs statements that touch different rows, without waiting. Later queries see them, or fail with them. */
  send(statements: Compilable[]): void;
  /** Throws `uncertain_effect` where it cannot tell whether it failed. */
  commit(): Promise<void>;
  rollBack(): Promise<void>;
}

/** Kysely's PostgreSQL driver asks no more of a connection than this, whatever the dialect. */
export function kyselyOver(dialect: Dialect, connect: () => Promise<Connection>, end = async () => {}): Db {
  const driver = new PostgresDriver({ pool: { connect, end } as unknown as PostgresPool });
  return new Kysely({ dialect: Object.assign(Object.create(dialect), { createDriver: () => driver }) });
}

/** `begin` travels with the first query, and `commit` with the last. `join` may make fewer queries of several. */
export function transactionOn(
  connection: Connection,
  dialect: Dialect,
  join = (queries: Query[]) => queries,
): Transaction {
  /** Of the first statement that nobody waited for. */
  let failure: unknown;
  let ended = false;
  function query(sql: string, parameters?: readonly unknown[]) {
    if (ended) throw new Error('The transaction has ended.');
    return connection.query(sql, parameters);
  }
  const unawaited = (sql: string, parameters?: readonly unknown[]) =>
    void query(sql, parameters).catch((cause) => {
      failure ??= cause;
    });
  const within: Connection = {
    async query(sql, parameters) {
      const result = await query(sql, parameters).catch((cause) => Promise.reject(failure ?? cause));
      if (failure) throw failure;
      return result;
    },
    release() {},
  };
  async function end(how: 'commit' | 'rollback'): Promise<void> {
    const answer = within.query(how);
    ended = true;
    try {
      if ((await answer).command !== how.toUpperCase()) throw new Error('The transaction had been undone.');
    } catch (error) {
      connection.release(true);
      throw error;
    }
    connection.release();
  }
  unawaited('begin');

  return {
    trx: kyselyOver(dialect, async () => within),
    send(statements) {
      for (const { sql, parameters } of join(statements.map((statement) => statement.compile())))
        unawaited(sql, parameters);
    },
    commit: () =>
      end('commit').catch((cause) => {
        if (cause instanceof DatabaseFailure && (cause.diskFull || (cause === failure && cause.answered)))
          throw cause;
        throw serviceFailure('uncertain_effect', { retryable: false, location: 'database', cause });
      }),
    rollBack: () => end('rollback').catch(() => {}),
  };
}
