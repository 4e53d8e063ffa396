import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Connection, DatabaseFailure, type Query } from './connection.ts';
import { PREPARED } from './store.ts';

type Result = Awaited<ReturnType<Connection['query']>>;
export type Answer = Result | { code?: string; message: string };

const sqliteFailure = (cause: { code?: string }): DatabaseFailure =>
  new DatabaseFailure(true, cause.code === 'SQLITE_FULL', cause);

/** The one connection that writes. It has a thread of its own, so that no request waits for another's disk. */
export function startWriter(file: string): { connect(): Promise<Connection>; end(): Promise<void> } {
  const thread = new Worker(new URL('sqlite-thread.js', import.meta.url), {
    workerData: { file, prepared: PREPARED.count },
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  const unsent: Query[] = [];
  const unanswered: ((answer: Answer) => void)[] = [];
  thread.on('message', (answers: Answer[]) => {
    for (const answer of answers) unanswered.shift()?.(answer);
    if (unanswered.length === 0) thread.unref();
  });
  thread.unref();

  const query: Connection['query'] = (sql, parameters = []) =>
    new Promise((resolve, reject) => {
      if (unsent.push({ sql, parameters }) === 1)
        process.nextTick(() => thread.postMessage(unsent.splice(0)));
      thread.ref();
      unanswered.push((answer) =>
        'rows' in answer ? resolve(answer) : reject(sqliteFailure(Object.assign(new Error(), answer))),
      );
    });

  let free = Promise.resolve();
  function connect(): Promise<Connection> {
    return new Promise((lend) => {
      free = free.then(
        () =>
          new Promise((giveBack) => {
            const release = (broken?: boolean) =>
              broken ? query('rollback').then(() => giveBack()) : giveBack();
            lend({ query, release });
          }),
      );
    });
  }
  async function end(): Promise<void> {
    await connect();
    thread.ref();
    thread.postMessage(undefined);
    await once(thread, 'exit');
  }
  return { connect, end };
}
