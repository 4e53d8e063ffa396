import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { dateIn } from '@ullage/dispatch/time';
import { type Backend, type BackendSettings, openBackend } from '../backend.ts';
import { ZONE } from './company.ts';
import { seedDemo } from './seed.ts';

/**
 * Opens the demo. It has a file of its own whatever DATABASE_URL says, so its one-click sign-in can never
 * reach real data. A demo from another day, or one that was cut off while being made, is made anew.
 */
export async function openDemo(
  dataDir: string,
  settings: Pick<BackendSettings, 'env' | 'log'>,
): Promise<Backend> {
  const file = join(dataDir, 'demo.sqlite');
  const open = () => openBackend({ ...settings, location: { file }, demo: true });

  const earlier = await open().catch(() => undefined);
  const made = await earlier?.store.db.selectFrom('organizations').select('created_at').executeTakeFirst();
  if (earlier && made && dateIn(made.created_at, ZONE) === dateIn(Date.now(), ZONE)) return earlier;
  await earlier?.store.close();
  for (const ending of ['', '-wal', '-shm']) rmSync(file + ending, { force: true });

  const backend = await open();
  await seedDemo(backend);
  return backend;
}
