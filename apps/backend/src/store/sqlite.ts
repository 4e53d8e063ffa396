import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { kyselyOver, transactionOn } from './connection.ts';
import { insertsFrom } from './inserts.ts';
import { STATEMENTS_KEPT, startWriter } from './sqlite-writer.ts';
import { inSlices, type Store } from './store.ts';
import type { Tables } from './tables.ts';

/** Few enough that the statement is kept prepared. */
const ROWS_PER_INSERT = 250;

/** Reads are answered on this thread, which is quicker than asking another. */
function readerOf(database: Database.Database): SqliteDatabase {
  const statements = new LRUCache<string, Database.Statement>({
    maxSize: STATEMENTS_KEPT,
    sizeCalculation: (_, text) => text.length,
    memoMethod: (text) => database.prepare(text),
  });
  return { prepare: (text) => statements.memo(text), close() {} };
}

export function openSqlite(file: string): Store {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // Made here, so that only its owner can read it.
  closeSync(openSync(file, 'a', 0o600));
  const database = new Database(file, { timeout: 10_000 });
  database.pragma('query_only = true');
  const dialect = new SqliteDialect({ database: readerOf(database) });
  const reader = new Kysely<Tables>({ dialect });
  const writer = startWriter(file);
  const db = kyselyOver(dialect, writer.connect);

  return {
    db,
    reader,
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
    begin: async () => transactionOn(await writer.connect(), dialect),
    async close() {
      await Promise.all([reader.destroy(), db.destroy()]);
      database.close();
      await writer.end();
    },
  };
}
