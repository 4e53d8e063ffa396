import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Connection, DatabaseFailure, type Query } from './connection.ts';

type Result = Awaited<ReturnType<Connection['query']>>;
export type Answer = Result | { code?: string; message: string };

/** Prepared statements, by the length of their text. */
export const STATEMENTS_KEPT = 200_000;

const sqliteFailure = (cause: { code?: string }): DatabaseFailure =>
  new DatabaseFailure(true, cause.code === 'SQLITE_FULL', cause);

/** The one connection that writes. It has a thread of its own, so that no request waits for another's disk. */
export function startWriter(file: string): { connect(): Promise<Connection>; end(): Promise<void> } {
  const thread = new Worker(new URL('sqlite-thread.js', import.meta.url), {
    workerData: { file, kept: STATEMENTS_KEPT },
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
  let ending = false;
  async function connect(): Promise<Connection> {
    if (ending) throw new Error('The store is closed.');
    const before = free;
    let giveBack = () => {};
    free = new Promise((resolve) => {
      giveBack = resolve;
    });
    await before;
    return { query, release: (broken) => (broken ? query('rollback').then(giveBack, giveBack) : giveBack()) };
  }
  async function end(): Promise<void> {
    if (ending) return;
    ending = true;
    await free;
    thread.ref();
    thread.postMessage(undefined);
    await once(thread, 'exit');
  }
  return { connect, end };
}
