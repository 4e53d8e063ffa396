import { serviceFailure } from '@ullage/contract/errors';
import type { Topic } from '@ullage/contract/events';
import type { Catalog } from '@ullage/dispatch/catalog';
import { type Compilable, sql } from 'kysely';
import type { Backend } from './backend.ts';
import { catalogAt } from './records/catalog.ts';
import type { Store } from './store/store.ts';
import type { Db } from './store/tables.ts';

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
  /** Statements that go to the database together, just before the commit. No two may touch one row. */
  atCommit(...statements: Compilable[]): void;
  /** Tells open consoles to read something again. */
  publish(topic: Topic): void;
}

const catalogTopics: Topic[] = ['records', 'readings'];

async function perform<Result>(
  backend: Backend,
  trx: Db,
  organizationId: string,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  const { store } = backend;
  const organization = trx.updateTable('organizations').where('id', '=', organizationId);
  const { revision, catalog_revision, last_load_number } = await organization
    .set({ revision: sql`revision + 1` })
    .returning(['revision', 'catalog_revision', 'last_load_number'])
    .executeTakeFirstOrThrow();

  const statements: Compilable[] = [];
  const topics = new Set<Topic>();
  const write: Write = {
    store,
    trx,
    organizationId,
    revision,
    now: Date.now(),
    catalog: await catalogAt(backend, trx, organizationId, catalog_revision),
    lastLoadNumber: last_load_number,
    atCommit: (...more) => statements.push(...more),
    publish: (topic) => topics.add(topic),
  };
  const result = await work(write);

  const catalogChanged = catalogTopics.some((topic) => topics.has(topic));
  if (catalogChanged || write.lastLoadNumber !== last_load_number) {
    const counters = { last_load_number: write.lastLoadNumber };
    statements.push(
      organization.set({ ...counters, catalog_revision: catalogChanged ? revision : catalog_revision }),
    );
  }
  if (topics.size > 0) {
    const rows = [...topics].map((topic) => ({ organization_id: organizationId, topic, revision }));
    const insert = trx.insertInto('topics').values(rows);
    statements.push(
      insert.onConflict((on) => on.columns(['organization_id', 'topic']).doUpdateSet({ revision })),
    );
  }
  if (store.announcement) statements.push(store.announcement(organizationId));
  await store.together(trx, statements);
  return result;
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
  async function run(): Promise<Result> {
    let committing = false;
    try {
      return await backend.store.db.transaction().execute(async (trx) => {
        const result = await perform(backend, trx, organizationId, work);
        committing = true;
        return result;
      });
    } catch (cause) {
      if (!committing || backend.store.wroteNothing(cause)) throw cause;
      throw serviceFailure('uncertain_effect', { retryable: false, location: 'database', cause });
    } finally {
      if (committing) backend.changes.emit(organizationId);
    }
  }
  // Waiting here, not at the lock, keeps a busy organization from holding all the connections.
  const turn = (backend.writing.get(organizationId) ?? Promise.resolve()).then(run, run);
  backend.writing.set(
    organizationId,
    turn.catch(() => {}).then(() => {}),
  );
  return turn;
}
