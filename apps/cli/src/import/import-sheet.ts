import { randomUUID } from 'node:crypto';
import type { Client } from '@ullage/contract/client';
import { refusal } from '@ullage/contract/errors';
import { refuseAny, type Warning } from '@ullage/contract/findings';
import {
  cellOf,
  type DateOrder,
  failureOfItem,
  IGNORED,
  type ImportKind,
  type ImportResult,
  type SheetItem,
  type SheetReading,
  withField,
} from '@ullage/contract/imports';
import { figure, fold } from '@ullage/dispatch/words';
import { createResuming, type Tell } from './create-resuming.ts';

export interface ImportOptions {
  dryRun?: boolean;
  acknowledgeWarnings?: boolean;
  sheet?: string;
  dateOrder?: DateOrder;
  /** Each is `HEADER=FIELD`. */
  column?: string[];
}

export interface Imported {
  reading: SheetReading;
  /** Absent in a dry run. */
  result?: ImportResult;
}

function withChoice({ table, fields }: SheetReading, columns: typeof table.columns, choice: string) {
  const [, header = '', wanted = ''] = /^(.*)=(.*)$/.exec(choice)?.map(fold) ?? [];
  const choices = [...fields, { field: IGNORED, label: 'Ignore' }];
  const { field } =
    choices.find(({ field, label }) =>
      [field, fold(label)].some((name) => [wanted, `gallons of ${wanted}`].includes(name)),
    ) ?? {};
  const at = columns.findIndex((column) => fold(column.header) === header);
  if (at < 0 || !field) {
    throw refusal(
      'VALIDATION',
      `--column "${choice}" must be HEADER=FIELD, with one of the sheet's headers.`,
      {
        field: 'column',
        hint: `Headers: ${columns.map(({ header }) => header).join(', ')}. Fields: ${choices.map(({ label }) => label).join(', ')}.`,
      },
    );
  }
  return withField({ ...table, columns }, at, field).columns;
}

async function read(
  client: Client,
  kind: ImportKind,
  file: string,
  options: ImportOptions,
): Promise<SheetReading> {
  const first = await client.readImport({ kind, file, sheet: options.sheet });
  if (!options.column && !options.dateOrder) return first;
  const columns = (options.column ?? []).reduce(
    (columns, choice) => withChoice(first, columns, choice),
    first.table.columns,
  );
  const reading = await client.readImport({
    kind,
    table: { ...first.table, columns, date_order: options.dateOrder },
  });
  if (options.column && !options.dryRun && !reading.errors[0])
    await client.rememberColumns({ kind, columns });
  return { ...reading, passed_over: first.passed_over };
}

async function createLoads(
  client: Client,
  { items, table }: SheetReading,
  acknowledge: boolean,
  tell: Tell,
): Promise<ImportResult> {
  // An item that is held back goes as null, which keeps every index and can never be written.
  const isHeld = ({ errors, warnings }: SheetItem) =>
    errors.length > 0 || (warnings.length > 0 && !acknowledge);
  const loads = items.map((item) => (isHeld(item) ? null : (item.load ?? null)));
  const request = { loads, skip_existing: true, idempotency_key: randomUUID() };
  const { existing = [], ...result } = await createResuming(
    client,
    { ...request, acknowledge_warnings: acknowledge || [] },
    tell,
  );
  const errors = result.errors.map((failure) => {
    const item = items[failure.index] as SheetItem;
    if (isHeld(item)) return failureOfItem(item, failure.index);
    const [warning] = (failure.extra?.warnings ?? []) as Warning[];
    return { ...failure, ...cellOf(item, table.columns, warning ?? failure) };
  });
  return { ...result, updated: [], existing, errors };
}

/** Reads, checks and, unless it is a dry run, writes one sheet. `file` is in base64. */
export async function importSheet(
  client: Client,
  kind: ImportKind,
  file: string,
  options: ImportOptions,
  tell: Tell,
): Promise<Imported> {
  tell('Reading and checking the sheet');
  const reading = await read(client, kind, file, options);
  refuseAny(
    reading.errors.map((error) => ({
      ...error,
      hint: `Its headers are: ${reading.table.columns.map(({ header }) => header).join(', ')}. Correct one, or match it with --column "HEADER=FIELD".`,
    })),
  );
  if (reading.items.length === 0)
    throw refusal('VALIDATION', 'No row of the sheet orders anything.', { field: 'file' });
  if (options.dryRun) return { reading };
  tell(`Writing ${figure(reading.items.length)} ${kind}`);
  if (kind === 'loads')
    return {
      reading,
      result: await createLoads(client, reading, options.acknowledgeWarnings ?? false, tell),
    };
  return { reading, result: await client.importRecords({ kind, table: reading.table }) };
}
