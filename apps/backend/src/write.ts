import { setImmediate } from 'node:timers/promises';
import type { Topic } from '@ullage/contract/events';
import type { Catalog } from '@ullage/dispatch/catalog';
import { type Compilable, sql } from 'kysely';
import type { Backend } from './backend.ts';
import type { Rebooking } from './bookings/schedules.ts';
import type { Call } from './call.ts';
import { catalogAt } from './records/catalog.ts';
import type { Transaction } from './store/connection.ts';
import { prepared } from './store/prepared.ts';
import type { Store } from './store/store.ts';
import type { Db, Tables } from './store/tables.ts';

/** An open transaction that holds its organization's lock. Every query in it must go through `trx`. */
export interface Write {
  store: Store;
  trx: Db;
  organizationId: string;
  revision: number;
  now: number;
  /** With the records that this write has saved so far. */
  catalog: Catalog;
  lastLoadNumber: number;
  readSchedule: Call['readSchedule'];
  rebook: Rebooking['replace'];
  send: Transaction['send'];
  /** Statements that go to the database together, with the commit. No two may touch one row. */
  atCommit(...statements: Compilable[]): void;
  /** Sends those now, so that the database works on them meanwhile, and lets other requests be answered. */
  flush(): Promise<void>;
  /** Tells open consoles to read something again. */
  publish(topic: Topic): void;
}

const catalogTopics: Topic[] = ['records', 'readings'];

const lock = prepared((db, id: string) =>
  db
    .updateTable('organizations')
    .set({ revision: sql`revision + 1` })
    .where('id', '=', id)
    .returning(['revision', 'catalog_revision', 'last_load_number']),
);
type Counters = Pick<Tables['organizations'], 'revision' | 'catalog_revision' | 'last_load_number'>;

const setCounters = prepared((db, id: string, catalog_revision: number, last_load_number: number) =>
  db.updateTable('organizations').set({ catalog_revision, last_load_number }).where('id', '=', id),
);

/** The statements that end a write: its counters, its topics, and the word to other backends. */
function closing(write: Write, before: Counters, topics: Set<Topic>): Compilable[] {
  const { store, organizationId: id, revision, lastLoadNumber } = write;
  const catalogRevision = catalogTopics.some((topic) => topics.has(topic))
    ? revision
    : before.catalog_revision;
  const rows = [...topics].map((topic) => ({ organization_id: id, topic, revision }));
  const statements = store.inserts('topics', rows, ['organization_id', 'topic']);
  if (catalogRevision === revision || lastLoadNumber !== before.last_load_number)
    statements.push(setCounters(store.db, id, catalogRevision, lastLoadNumber));
  if (store.announcement) statements.push(store.announcement(id));
  return statements;
}

async function perform<Result>(
  backend: Backend,
  organizationId: string,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  const { store, schedules, changes } = backend;
  const { trx, send, commit, rollBack } = await store.begin();
  let bookings: Rebooking | undefined;
  let result: Result;
  try {
    const counters = (await trx.executeQuery(lock(store.db, organizationId))).rows[0] as Counters;
    bookings = schedules.open(organizationId, counters.revision, { trx, send });
    const { read, replace } = bookings;
    const statements: Compilable[] = [];
    const topics = new Set<Topic>();
    const write: Write = {
      store,
      trx,
      organizationId,
      revision: counters.revision,
      now: Date.now(),
      catalog: await catalogAt(backend, trx, organizationId, counters.catalog_revision),
      lastLoadNumber: counters.last_load_number,
      readSchedule: (needs) => read(needs, write.catalog),
      rebook: replace,
      send,
      atCommit: (...more) => statements.push(...more),
      flush() {
        send(statements.splice(0));
        return setImmediate();
      },
      publish: (topic) => topics.add(topic),
    };
    result = await work(write);
    send([...statements, ...closing(write, counters, topics)]);
  } catch (error) {
    bookings?.end(false);
    await rollBack();
    throw error;
  }
  let committed = false;
  try {
    await commit();
    committed = true;
    return result;
  } finally {
    bookings.end(committed);
    changes.emit(organizationId);
  }
}

/**
 * Runs `work` in a transaction, after every other write to that organization by any backend.
 * So what it reads stays true until it commits.
 */
export function write<Result>(
  backend: Backend,
  organizationId: string,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  const run = () => perform(backend, organizationId, work);
  // Waiting here, not at the lock, keeps a busy organization from holding all the connections.
  const turn = (backend.writing.get(organizationId) ?? Promise.resolve()).then(run, run);
  backend.writing.set(
    organizationId,
    turn.catch(() => {}).then(() => {}),
  );
  return turn;
}
