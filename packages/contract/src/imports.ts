import * as z from 'zod';
import { errorBody, refusal, type UllageError } from './errors.ts';
import { text, wholeBetween } from './fields.ts';
import { type Finding, fieldError, refusalOf, unacknowledged, warning } from './findings.ts';
import type { LoadDraft } from './loads.ts';
import { recordKinds } from './records.ts';

export const MAX_FILE_MB = 20;
export const MAX_FILE_BYTES = MAX_FILE_MB * 2 ** 20;
export const MAX_UNPACKED_MB = 50;
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 100;

export function tooMuch(max: number, what: string, status?: number): UllageError {
  return refusal('OUT_OF_RANGE', `The sheet has more than ${max.toLocaleString('en-US')} ${what}.`, {
    field: 'file',
    hint: 'Split it, and import each part.',
    extra: { min: 0, max },
    status,
  });
}

export const fileTooLarge = (): UllageError => tooMuch(MAX_FILE_MB, 'MB', 413);

export const importKinds = ['loads', 'readings', ...recordKinds] as const;
export const importKind = z.enum(importKinds);
export type ImportKind = z.infer<typeof importKind>;
export const sheetFormat = z.enum(['csv', 'xlsx']);
export type SheetFormat = z.infer<typeof sheetFormat>;
export const dateOrder = z.enum(['month_first', 'day_first']);
export type DateOrder = z.infer<typeof dateOrder>;

/** The field of a column that was left out on purpose. A column that nothing matched has null. */
export const IGNORED = 'ignore';

export const sheetColumn = z.strictObject({ header: z.string().max(200), field: text().nullable() });
export type SheetColumn = z.infer<typeof sheetColumn>;

/** `row` is the sheet's own row number. */
const sheetRow = z.strictObject({ row: wholeBetween(1, 2 ** 21), cells: z.array(z.string()) });
export type SheetRow = z.infer<typeof sheetRow>;

/** The header and data rows of a sheet. It can be mended and sent again in place of the file. */
export const table = z.strictObject({
  columns: z.array(sheetColumn).max(MAX_COLUMNS),
  rows: z.array(sheetRow).max(MAX_ROWS),
  /** Set for a sheet from where 5.700 is a whole number and 8,5 is not. */
  decimal_comma: z.boolean().optional(),
  /** Given by hand. Without it the dates themselves decide. */
  date_order: dateOrder.optional(),
});
export type Table = z.infer<typeof table>;

/** `column` is an index into the columns, and is absent where no column holds the field. */
const cell = z.object({ row: z.number(), column: z.number().optional() });
export type Cell = z.infer<typeof cell>;

export const cellFindings = z.object({
  errors: z.array(fieldError.extend(cell.shape)),
  warnings: z.array(warning.extend(cell.shape)),
});
export type CellFindings = z.infer<typeof cellFindings>;
export type CellError = CellFindings['errors'][number];
export type CellWarning = CellFindings['warnings'][number];

/** What to write in a cell to mean one record. An unknown name has `extra.candidates` for its `extra.name`. */
export interface Candidate {
  value: string;
  label: string;
  /** The column to write it in, where that may not be the one at fault. */
  field?: 'tank';
}

/** One load, record or reading, and the rows that it came from. */
const sheetItem = cellFindings.extend({
  rows: z.array(z.number()),
  /** What a person calls it: a reference, a name or a code. */
  label: z.string(),
  /** For a load: its draft, as far as it could be read. */
  load: z.custom<LoadDraft>().optional(),
  /** For a load: the gallons cell of each line of each stop. */
  lines: z.array(z.array(cell)).optional(),
  /** For a record or a reading: what importing it would do. */
  action: z.enum(['create', 'update', 'keep']).optional(),
  /** For a load: the load that it already is. */
  existing: z.object({ id: z.string(), number: z.string() }).optional(),
  /** For a load: the row of an earlier load of this sheet that it repeats. It is not made twice. */
  repeats: z.number().optional(),
});
export type SheetItem = z.infer<typeof sheetItem>;

export const sheetReading = z.object({
  kind: importKind,
  /** A workbook's sheets, and the one that was read. */
  sheets: z.array(z.string()),
  sheet: z.string().optional(),
  table,
  /** What a column can hold. */
  fields: z.array(z.object({ field: z.string(), label: z.string() })),
  /** Faults of the columns. While there is one, no item is read. */
  errors: z.array(fieldError),
  /** Another kind of sheet that these headers fit better, and what they would hold in it. */
  looks_like: z.object({ kind: importKind, columns: table.shape.columns }).optional(),
  /** The rows and sheets of the file that are not in the table. */
  passed_over: z.array(z.string()),
  /** What was left unread or settled on the way from the table to its items. */
  notes: z.array(z.string()),
  /** Cells that only the rest of the sheet made plain, spelled so that they stand alone. */
  spelled: z.array(z.object({ row: z.number(), column: z.number(), text: z.string() })),
  items: z.array(sheetItem),
});
export type SheetReading = z.infer<typeof sheetReading>;

/** `number` is the record's name or code, so that loads and records are reported alike. */
const saved = z.array(z.object({ index: z.number(), id: z.string(), number: z.string() }));

export const importResult = z.object({
  success_count: z.number(),
  total_count: z.number(),
  created: saved,
  updated: saved,
  existing: saved,
  errors: z.array(errorBody.extend({ index: z.number(), ...cell.partial().shape })),
});
export type ImportResult = z.infer<typeof importResult>;

export const download = z.object({ filename: z.string(), content_type: z.string(), file: z.string() });

/** The columns that a field can come from, likeliest first, where that is not just its own name. */
const columnsOfField: Record<string, string[]> = {
  site_id: ['site_code', 'site', 'site_name'],
  tank_id: ['tank', 'product'],
  product_id: ['product', 'tank'],
  window_start: ['window_start', 'window', 'date'],
  window_end: ['window_end', 'window', 'date'],
  read_at: ['read_at', 'date'],
};

export function columnOf(columns: SheetColumn[], field: string): number | undefined {
  return (columnsOfField[field] ?? [field, field.replace(/_id$/, '')])
    .map((wanted) => columns.findIndex((column) => column.field === wanted))
    .find((index) => index >= 0);
}

/** The cell that the field of a load, such as `assignments[1].line_items[0].quantity`, came from. */
export function cellOf(item: SheetItem, columns: SheetColumn[], { field = '' }: Partial<Finding>): Cell {
  const [stop = 0, line = 0] = [...field.matchAll(/\[(\d+)\]/g)].map(([, index]) => Number(index));
  const source = item.lines?.[stop]?.[line] ?? { row: item.rows[0] ?? 0 };
  const column = columnOf(columns, field.replace(/^.*\./, ''));
  return { row: source.row, column: column ?? (field.includes('line_items') ? source.column : undefined) };
}

/** Gives a column a field, and takes that field from any column that had it. */
export function withField(table: Table, column: number, field: string): Table {
  const columns = table.columns.map((other, at) => {
    if (at === column) return { ...other, field };
    return other.field === field && field !== 'compartments' ? { ...other, field: IGNORED } : other;
  });
  return { ...table, columns };
}

/** An item that was not sent, as an entry of a result's `errors`: its first error, or else its warnings. */
export function failureOfItem(
  { errors, warnings }: SheetItem,
  index: number,
): ImportResult['errors'][number] {
  const { row, column } = errors[0] ?? warnings[0] ?? {};
  return { index, ...(errors[0] ? refusalOf(errors) : unacknowledged(warnings)).body, row, column };
}
