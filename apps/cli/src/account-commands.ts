import { createKey, createOrganization, createUser } from '@ullage/backend/accounts/operator';
import type { Backend } from '@ullage/backend/backend';
import { email, type Role, roles } from '@ullage/contract/accounts';
import { name, timeZone } from '@ullage/contract/fields';
import { type Command, Option } from 'commander';
import { checkedBy, dataOption, openData } from './options.ts';

interface MemberOptions {
  org: string;
  role: Role;
  name?: string;
  data: string;
}

/** Prints the answer alone, so that a script can take it. */
async function print(dataDir: string, work: (backend: Backend) => Promise<string>): Promise<void> {
  const backend = await openData(dataDir);
  try {
    console.log(await work(backend));
  } finally {
    await backend.store.close();
  }
}

const member = (command: Command) =>
  command
    .requiredOption('--org <name>', "the organization's name or id")
    .addOption(new Option('--role <role>', 'what it may do').choices(roles).makeOptionMandatory())
    .option('--name <name>', 'what history calls it', checkedBy(name))
    .addOption(dataOption());

export function addAccountCommands(program: Command): void {
  program
    .command('org')
    .description('Keep organizations.')
    .command('create')
    .description('Add an organization with the usual products, and print its id.')
    .argument('<name>', 'its name', checkedBy(name))
    .requiredOption('--timezone <zone>', 'its time zone, such as America/Chicago', checkedBy(timeZone))
    .addOption(dataOption())
    .action((organization: string, { timezone, data }: { timezone: string; data: string }) =>
      print(data, (backend) => createOrganization(backend, organization, timezone)),
    );

  member(program.command('user').description('Keep people.').command('create'))
    .description('Add a person, or reset the password of one who is locked out, and print the password.')
    .argument('<email>', 'what they sign in with', checkedBy(email))
    .action((address: string, { org, data, ...person }: MemberOptions) =>
      print(data, (backend) => createUser(backend, org, { ...person, email: address })),
    );

  member(program.command('key').description('Keep API keys.').command('create'))
    .description('Add an API key, and print it.')
    .action(({ org, role, name = `${role} key`, data }: MemberOptions) =>
      print(data, (backend) => createKey(backend, org, role, name)),
    );
}
