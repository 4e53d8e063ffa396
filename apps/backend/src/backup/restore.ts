import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { refusal } from '@ullage/contract/errors';
import { sql } from 'kysely';
import { migrateIn, refuseNewer, tablesMadeOn } from '../store/migrate.ts';
import type { Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { readHeading, readParts } from './file.ts';
import { type Counts, columnsByTable } from './tables.ts';

const BATCH = 500;

/** A running backend would go on trusting what it has read of the old data. */
async function refuseIfInUse({ db, dialect }: Store): Promise<void> {
  const attempts = {
    sqlite: async () => {
      for (const step of [
        'pragma busy_timeout = 0',
        'pragma locking_mode = exclusive',
        'begin exclusive',
        'commit',
      ])
        await sql.raw(step).execute(db);
      return 0;
    },
    postgres: async () => {
      const { rows } = await sql`select from pg_stat_activity
        where datname = current_database() and pid <> pg_backend_pid() and backend_type = 'client backend'`.execute(
        db,
      );
      return rows.length;
    },
  };
  const others = await attempts[dialect]().catch((error) =>
    error.cause?.code === 'SQLITE_BUSY' ? 1 : Promise.reject(error),
  );
  if (others === 0) return;
  throw refusal('CONFLICT_STATE', 'Another program is using that store. It is unchanged.', {
    hint: 'Stop every Ullage backend first.',
  });
}

async function clear(trx: Db, dialect: Store['dialect'], replace: boolean): Promise<void> {
  await migrateIn(trx, dialect);
  const held = await trx.selectFrom('organizations').select('name').limit(1).executeTakeFirst();
  if (held && !replace) {
    throw refusal('CONFLICT_STATE', `That store already holds the data of ${held.name}. It is unchanged.`, {
      hint: 'Restore into an empty one, or add --replace to delete all that it holds.',
    });
  }
  for (const table of [...tablesMadeOn(dialect, 'virtual table'), ...tablesMadeOn(dialect), 'migrations'])
    await trx.schema.dropTable(table).ifExists().execute();
}

async function fill(trx: Db, dialect: Store['dialect'], file: string): Promise<Counts> {
  const tables = await columnsByTable(trx, dialect);
  const counts: Counts = {};
  let [table, columns, rows] = ['', [] as string[], [] as unknown[][]];

  async function flush(): Promise<void> {
    if (rows.length === 0) return;
    const known = tables.get(table);
    if (!known)
      throw refusal('VALIDATION', `${file} holds a table that its format lacks. Nothing was changed.`);
    // A column that only the other database keeps is left out.
    const kept = [...columns.entries()].filter(([, column]) => known.includes(column));
    const values = rows.map((row) => Object.fromEntries(kept.map(([index, column]) => [column, row[index]])));
    await trx
      .insertInto(table as never)
      .values(values)
      .execute();
    counts[table] = (counts[table] ?? 0) + rows.length;
    rows = [];
  }
  for await (const part of readParts(file)) {
    if (!Array.isArray(part)) {
      await flush();
      ({ table, columns } = part);
    } else if (rows.push(part) === BATCH) await flush();
  }
  await flush();
  return counts;
}

/** Makes the tables in the backup's format, fills them, and brings them up to this release: all or nothing. */
export async function restore(store: Store, file: string, { replace = false } = {}): Promise<Counts> {
  const { db, dialect } = store;
  const { format } = await readHeading(file);
  refuseNewer(format);
  // Read through once first, or damage could show as a row that the database refuses.
  await finished(Readable.from(readParts(file)).resume());
  if (replace) await refuseIfInUse(store);
  return db.transaction().execute(async (trx) => {
    await clear(trx, dialect, replace);
    await migrateIn(trx, dialect, format);
    const counts = await fill(trx, dialect, file);
    await migrateIn(trx, dialect);
    if (dialect === 'postgres')
      for (const table of Object.keys(counts)) await sql`analyze ${sql.table(table)}`.execute(trx);
    return counts;
  });
}
