import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { createClient } from '@ullage/contract/client';
import { refusal, UllageError } from '@ullage/contract/errors';
import {
  dateOrder,
  fileTooLarge,
  type ImportKind,
  importKinds,
  MAX_FILE_BYTES,
} from '@ullage/contract/imports';
import { Argument, type Command, Option } from 'commander';
import { setting } from '../settings.ts';
import { type ImportOptions, importSheet } from './import-sheet.ts';
import { isSuccess, jsonOf, notesOf, textOf } from './report.ts';

/** In base64. Reading stops at the limit, so a huge file is refused at once. */
async function readSheet(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch(({ code }) => {
    throw refusal('VALIDATION', `Cannot read ${path} (${code}).`, { field: 'file' });
  });
  if (bytes.length > MAX_FILE_BYTES) throw fileTooLarge();
  return bytes.toString('base64');
}

async function run(kind: ImportKind, path: string, options: ImportOptions & { json?: true }): Promise<void> {
  const url = setting(process.env, 'ULLAGE_URL');
  const client = createClient({
    url,
    headers: { 'x-api-key': setting(process.env, 'ULLAGE_API_KEY'), 'x-ullage-via': 'cli' },
  });
  const imported = await importSheet(client, kind, await readSheet(path), options, console.error);
  for (const note of notesOf(imported)) console.error(note);
  console.log(options.json ? JSON.stringify(jsonOf(imported)) : textOf(imported));
  process.exitCode = isSuccess(imported) ? 0 : 1;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('Import a CSV, TSV or xlsx file through the server at ULLAGE_URL, with ULLAGE_API_KEY.')
    .addArgument(new Argument('<kind>', 'what the sheet holds').choices(importKinds))
    .argument('<file>', 'the sheet')
    .option('--dry-run', 'check every row, and write nothing')
    .option('--acknowledge-warnings', 'also import the loads that have warnings')
    .option('--json', 'print the result as JSON')
    .option('--sheet <name>', "which of a workbook's sheets to read")
    .option(
      '--column <header=field>',
      'say what a column holds; may be repeated',
      (one, all: string[] = []) => [...all, one],
    )
    .addOption(new Option('--date-order <order>', 'how to read 03/04/2027').choices(dateOrder.options))
    .addHelpText('after', '\nExits 0 only if every row is in or, in a dry run, has no error.')
    .action((kind, path, options) =>
      run(kind, path, options).catch((error) => {
        if (!(error instanceof UllageError)) throw error;
        if (error.body.location === 'network')
          error.body.hint ??= 'Check that Ullage is running at ULLAGE_URL.';
        if (options.json) console.log(JSON.stringify({ error: error.body }));
        throw error;
      }),
    );
}
