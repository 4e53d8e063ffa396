import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect, sql } from 'kysely';
import { insertsFrom } from './inserts.ts';
import { commitInDoubt, inSlices, PREPARED, type Store } from './store.ts';
import type { Tables } from './tables.ts';

/** Few enough that the statement is kept prepared. */
const ROWS_PER_INSERT = 250;

/** A checkpoint copies a page once, however many commits have changed it. This is 32 MB. */
const PAGES_A_CHECKPOINT = 8000;

function connectTo(file: string, ...pragmas: string[]) {
  const database = new Database(file, { timeout: 10_000 });
  for (const pragma of pragmas) database.pragma(pragma);
  const prepared = new Map<string, Database.Statement>();
  function prepare(text: string): Database.Statement {
    // After some failures SQLite has rolled back by itself, and a second rollback would hide the cause.
    if (text === 'rollback' && !database.inTransaction) return prepare('select 1');
    const statement = prepared.get(text) ?? database.prepare(text);
    if (prepared.size < PREPARED.count && text.length < PREPARED.length) prepared.set(text, statement);
    return statement;
  }
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: { prepare, close() {} } }) });
  return { db, prepare, close: () => db.destroy().then(() => database.close()) };
}

export function openSqlite(file: string): Store {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // Made here, so that only its owner can read it.
  closeSync(openSync(file, 'a', 0o600));
  const { db, prepare, close } = connectTo(
    file,
    'journal_mode = WAL',
    'synchronous = FULL',
    `wal_autocheckpoint = ${PAGES_A_CHECKPOINT}`,
  );
  const reading = connectTo(file, 'query_only = true');

  return {
    db,
    reader: reading.db,
    dialect: 'sqlite',
    listOf: (items) => sql`json_each(${JSON.stringify(items)}) as item`,
    inserts: insertsFrom((_, columns, rows) =>
      inSlices(rows, ROWS_PER_INSERT).map((slice) => [
        `values ${Array(slice.length).fill(`(${columns.map(() => '?')})`)}`,
        slice.flatMap((row) => columns.map((name) => row[name])),
      ]),
    ),
    loadsMatching: (text) => ({
      indexed: sql`position in (select rowid from loads_search(${`"${text.replaceAll('"', '""')}"`}))`,
      scanned: sql`instr(search, ${text}) > 0`,
    }),
    async begin() {
      const trx = await db.startTransaction().execute();
      const rollBack = () => trx.rollback().execute();
      return {
        trx,
        send(statements) {
          for (const statement of statements) {
            const query = statement.compile();
            prepare(query.sql).run(query.parameters);
          }
        },
        async commit() {
          try {
            await trx.commit().execute();
          } catch (cause) {
            await rollBack();
            throw (cause as { code?: string }).code === 'SQLITE_FULL' ? cause : commitInDoubt(cause);
          }
        },
        rollBack,
      };
    },
    isFailure: (error) => error instanceof Database.SqliteError,
    async close() {
      await reading.close();
      await close();
    },
  };
}
