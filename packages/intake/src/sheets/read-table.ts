import type { ImportKind, SheetReading, Table } from '@ullage/contract/imports';
import type { ReadingInput } from '@ullage/contract/records';
import type { Catalog } from '@ullage/dispatch/catalog';
import { choicesOf, columnFaults } from './columns.ts';
import { dateOrders } from './date-orders.ts';
import { Directory } from './directory.ts';
import { readLoads } from './loads.ts';
import { readReadings } from './readings.ts';
import { type RecordWrite, readRecords } from './records.ts';
import { type Host, Row, type Sheet } from './row.ts';

export interface TableReading
  extends Pick<SheetReading, 'fields' | 'errors' | 'notes' | 'spelled' | 'items'> {
  /** For records: each item's record, and all that must be saved. */
  ids?: string[];
  writes?: RecordWrite[];
  /** For readings: each item's reading. */
  readings?: (ReadingInput | undefined)[];
}

/** A table as drafts, with every fault on its cell. */
export async function readTable(
  kind: ImportKind,
  table: Table,
  catalog: Catalog,
  host: Host,
): Promise<TableReading> {
  const { columns } = table;
  const fields = choicesOf(kind, catalog);
  const errors = columnFaults(kind, columns, fields);
  if (errors.length > 0) return { fields, errors, notes: [], spelled: [], items: [] };

  const { orders, notes } = dateOrders(table);
  const unread = columns.flatMap(({ header, field }, at) =>
    !field && table.rows.some(({ cells }) => cells[at]) ? `"${header}"` : [],
  );
  if (unread.length > 0) notes.unshift(`These columns were not read: ${unread.join(', ')}.`);

  const columnAt = new Map(columns.map(({ field }, at) => [field, at] as const).reverse());
  const sheet: Sheet = { host, table, columnAt, orders, notes: new Set(notes), spelled: [] };
  const rows = await host.map(table.rows, (row) => new Row(sheet, row));
  const directory = new Directory(catalog);
  const read =
    kind === 'loads'
      ? { items: await readLoads(rows, sheet, directory) }
      : kind === 'readings'
        ? await readReadings(rows, host, directory)
        : await readRecords(kind, rows, host, directory);
  return { fields, errors, notes: [...sheet.notes], spelled: sheet.spelled, ...read };
}
