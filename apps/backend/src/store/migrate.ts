import { refusal } from '@ullage/contract/errors';
import { sql } from 'kysely';
import { loads } from './migrations/loads.ts';
import type { Migration } from './migrations/migration.ts';
import { runs } from './migrations/runs.ts';
import { sheets } from './migrations/sheets.ts';
import type { Store } from './store.ts';

/** In order. A store lists by name those that it has had. */
const migrations: Record<string, Migration> = { loads, runs, sheets };

/** Brings a store up to this release in one transaction. Several backends may start at once. */
export async function migrate({ db, dialect }: Store): Promise<void> {
  await db.transaction().execute(async (trx) => {
    if (dialect === 'postgres')
      await sql`select pg_advisory_xact_lock(hashtext('ullage migrations'))`.execute(trx);
    await sql`create table if not exists migrations (name text primary key)`.execute(trx);
    const applied = (await trx.selectFrom('migrations').select('name').execute()).map(({ name }) => name);
    if (applied.some((name) => !Object.hasOwn(migrations, name))) {
      throw refusal(
        'CONFLICT_STATE',
        'This data was written by a newer release of Ullage. It is unchanged.',
        {
          hint: 'Run that release, or a later one.',
        },
      );
    }
    const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
    for (const [name, migration] of Object.entries(migrations)) {
      if (applied.includes(name)) continue;
      for (const statement of migration({ dialect, key })) await sql.raw(statement).execute(trx);
      await trx.insertInto('migrations').values({ name }).execute();
    }
  });
}
