#!/usr/bin/env node
// First, so that every schema is compiled when it is first used.
import 'zod/compile';
import { UllageError } from '@ullage/contract/errors';
import { Command } from 'commander';
import { description, version } from '../../../package.json';
import { addAccountCommands } from './account-commands.ts';
import { addBackupCommands } from './backup-commands.ts';
import { addImportCommand } from './import/command.ts';
import { addServeCommands } from './serve-commands.ts';

const program = new Command('ullage')
  .description(description)
  .version(version)
  .showHelpAfterError('(add --help for usage)');
addServeCommands(program);
addAccountCommands(program);
addImportCommand(program);
addBackupCommands(program);

program.parseAsync().catch((error) => {
  if (!(error instanceof UllageError)) throw error;
  console.error(['error:', error.message, error.body.hint ?? ''].join(' ').trim());
  process.exit(1);
});
