import { migrateIn } from './migrate.ts';
import type { Store } from './store.ts';

export type StoreLocation = { databaseUrl: string } | { file: string };

/** The store in whatever format it has. Only the driver in use is loaded, for a quick start. */
export const connect = async (location: StoreLocation): Promise<Store> =>
  'file' in location
    ? (await import('./sqlite.ts')).openSqlite(location.file)
    : (await import('./postgres.ts')).openPostgres(location.databaseUrl);

/** The store, brought up to this release in one transaction. */
export async function openStore(location: StoreLocation): Promise<Store> {
  const store = await connect(location);
  try {
    await store.db.transaction().execute((trx) => migrateIn(trx, store.dialect));
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
