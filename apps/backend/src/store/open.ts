import { migrate } from './migrate.ts';
import type { Store } from './store.ts';

export type StoreLocation = { databaseUrl: string } | { file: string };

export async function openStore(location: StoreLocation): Promise<Store> {
  // Only the driver in use is loaded, for a quick start.
  const store =
    'file' in location
      ? (await import('./sqlite.ts')).openSqlite(location.file)
      : (await import('./postgres.ts')).openPostgres(location.databaseUrl);
  try {
    await migrate(store);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
