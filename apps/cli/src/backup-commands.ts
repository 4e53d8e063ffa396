import { existsSync } from 'node:fs';
import { backUp } from '@ullage/backend/backup/back-up';
import { restore } from '@ullage/backend/backup/restore';
import type { Counts } from '@ullage/backend/backup/tables';
import { connect, type StoreLocation } from '@ullage/backend/store/open';
import type { Store } from '@ullage/backend/store/store';
import { refusal } from '@ullage/contract/errors';
import type { Command } from 'commander';
import { dataOption, explainedAs, nameOfStore } from './options.ts';
import { storeLocation } from './settings.ts';

async function copy(location: StoreLocation, work: (store: Store) => Promise<Counts>): Promise<string> {
  const store = await connect(location);
  const { organizations = 0, loads = 0 } = await work(store).finally(store.close);
  return `${organizations} organization(s) and ${loads.toLocaleString('en-US')} load(s)`;
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('Copy all data, as it stands at one moment, into a file. The server may keep running.')
    .argument('<file>', 'where to write it; an earlier backup there is replaced')
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) => {
      const location = storeLocation(process.env, data);
      if ('file' in location && !existsSync(location.file)) {
        throw refusal('VALIDATION', `${location.file} does not exist.`, {
          hint: 'Give the --data or the DATABASE_URL that the server has.',
        });
      }
      const copied = await copy(location, (store) => backUp(store, file)).catch(
        explainedAs(`Cannot back up ${nameOfStore(location)} to ${file}`),
      );
      console.log(`Backed up ${copied} to ${file}.`);
    });

  program
    .command('restore')
    .description('Fill an empty store, SQLite or PostgreSQL, from a backup of either: wholly, or not at all.')
    .argument('<file>', 'the backup')
    .option('--replace', 'delete all that the store holds; stop the server first')
    .addOption(dataOption())
    .action(async (file: string, { data, replace }: { data: string; replace?: true }) => {
      const location = storeLocation(process.env, data);
      const copied = await copy(location, (store) => restore(store, file, { replace })).catch(
        explainedAs(`Cannot restore ${file} into ${nameOfStore(location)}`),
      );
      console.log(`Restored ${copied} into ${nameOfStore(location)}.`);
    });
}
