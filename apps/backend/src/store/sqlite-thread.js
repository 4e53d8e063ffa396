// @ts-check
// The thread that writes to a SQLite file. Node runs this file as it is, so its types are in comments.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { LRUCache } from 'lru-cache';

const database = new Database(workerData.file, { timeout: 10_000 });
// A checkpoint copies a page once, however many commits have changed it. 8,000 pages are 32 MB.
const settings = ['journal_mode = WAL', 'synchronous = FULL', 'wal_autocheckpoint = 8000'];

/** @type {LRUCache<string, Database.Statement>} */
const statements = new LRUCache({
  maxSize: workerData.kept,
  sizeCalculation: (_, sql) => sql.length,
  memoMethod: (sql) => database.prepare(sql),
});
/** A statement of the open transaction has failed. Those that were sent behind it must not take effect. */
let spoilt = false;

/** @type {(query: import('./connection.ts').Query) => import('./sqlite-writer.ts').Answer} */
function run({ sql, parameters }) {
  const inTransaction = database.inTransaction;
  try {
    // Here, so that a file that is no database fails a query and not the thread.
    for (; settings[0]; settings.shift()) database.pragma(settings[0]);
    if (sql === 'rollback' || (spoilt && sql === 'commit')) {
      spoilt = false;
      // After some failures SQLite has rolled back by itself.
      if (inTransaction) database.exec('rollback');
      return { command: 'ROLLBACK', rowCount: 0, rows: [] };
    }
    if (spoilt) return { code: 'SQLITE_ABORT', message: 'An earlier statement failed.' };
    const statement = statements.memo(sql);
    if (statement.reader) return { command: 'SELECT', rowCount: 0, rows: statement.all(parameters) };
    return {
      command: sql === 'commit' ? 'COMMIT' : 'UPDATE',
      rowCount: statement.run(parameters).changes,
      rows: [],
    };
  } catch (error) {
    spoilt = inTransaction;
    const { code, message } = /** @type {{ code?: string; message: string }} */ (error);
    return { code, message };
  }
}

parentPort?.on('message', (queries) => {
  if (queries) return parentPort?.postMessage(queries.map(run));
  database.close();
  parentPort?.close();
});
