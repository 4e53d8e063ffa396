import { refusal } from '@ullage/contract/errors';
import { sql } from 'kysely';
import { loads } from './migrations/loads.ts';
import type { Migration } from './migrations/migration.ts';
import { runs } from './migrations/runs.ts';
import { sheets } from './migrations/sheets.ts';
import type { Store } from './store.ts';
import type { Db } from './tables.ts';

/** In order. A store lists by name those that it has had. */
const migrations: Record<string, Migration> = { loads, runs, sheets };

type Dialect = Store['dialect'];

const statementsOf = (migration: Migration, dialect: Dialect): string[] =>
  migration({ dialect, key: dialect === 'postgres' ? 'text collate "C"' : 'text' });

/** Every table that a migration makes. A database may hold others, which are not ours to copy or drop. */
export const tablesMadeOn = (dialect: Dialect, kind: 'table' | 'virtual table' = 'table'): string[] =>
  Object.values(migrations)
    .flatMap((migration) => statementsOf(migration, dialect))
    .flatMap((statement) => new RegExp(`^create ${kind} (\\w+)`).exec(statement)?.[1] ?? []);

export const formatOf = async (db: Db): Promise<string[]> =>
  (await db.selectFrom('migrations').select('name').execute()).map(({ name }) => name);

export function refuseNewer(format: string[]): void {
  if (format.every((name) => Object.hasOwn(migrations, name))) return;
  throw refusal('CONFLICT_STATE', 'This data was written by a newer release of Ullage. It is unchanged.', {
    hint: 'Run that release, or a later one.',
  });
}

/** Brings a store to a format, which is this release's unless it is given. Several backends may start at once. */
export async function migrateIn(trx: Db, dialect: Dialect, format = Object.keys(migrations)): Promise<void> {
  if (dialect === 'postgres')
    await sql`select pg_advisory_xact_lock(hashtext('ullage migrations'))`.execute(trx);
  await sql`create table if not exists migrations (name text primary key)`.execute(trx);
  const applied = await formatOf(trx);
  refuseNewer(applied);
  for (const [name, migration] of Object.entries(migrations)) {
    if (applied.includes(name) || !format.includes(name)) continue;
    for (const statement of statementsOf(migration, dialect)) await sql.raw(statement).execute(trx);
    await trx.insertInto('migrations').values({ name }).execute();
  }
}
