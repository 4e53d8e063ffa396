import {
  MAX_COLUMNS,
  MAX_ROWS,
  type SheetColumn,
  type SheetRow,
  type Table,
  tooMuch,
} from '@ullage/contract/imports';
import type { ColumnMatcher } from './columns.ts';
import { isProductColumn } from './fields.ts';
import { type Grid, wrongFile } from './grid.ts';

const HEADER_WITHIN_ROWS = 50;

const isRule = (cell: string) => /^[-–—=_:*\s]*$/.test(cell);
const isUnit = (cell: string) =>
  isRule(cell) || /^[([]?(%|(us )?gal(s|lons)?(\/day)?|lbs?|local( time)?|[ymdh/: -]{5,})[)\]]?$/i.test(cell);
const isTotalWord = (cell: string) => /^((grand |sub ?-?)?totals?( gallons)?|sum):?$/i.test(cell);
const isFigure = (cell: string) => /^[\d.,'\s]+(gal\w*|lbs?|%)?$/i.test(cell);

/** The row near the top with the most headers that we know. Failing any, the fullest. */
export function findHeader(cells: string[][], match: ColumnMatcher): { at: number; known: number } {
  let best = { at: -1, known: 0, filled: 0 };
  for (const [at, row] of cells.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const headers = row.slice(0, MAX_COLUMNS);
    const fields = match(headers).flatMap(({ field }) => field ?? []);
    // Product names alone are a row of data.
    const known = fields.every(isProductColumn) ? 0 : new Set(fields).size;
    const filled = headers.filter(Boolean).length;
    if (known > best.known || (best.known === 0 && filled > best.filled)) best = { at, known, filled };
  }
  return best;
}

/** What a row is, if it is not data. */
function passedOverAs(cells: string[], headers: string[], isFirst: boolean): string | undefined {
  const filled = cells.filter((cell) => !isRule(cell));
  if (filled.length === 1 && /^(```|# )/.test(filled[0] ?? '')) return 'a remark';
  if (isFirst && filled.every(isUnit)) return 'units';
  if (filled.some(isTotalWord) && filled.filter((cell) => !isFigure(cell)).length === 1) return 'a total';
  const isHeader = headers.every((header, at) => header.toLowerCase() === (cells[at] ?? '').toLowerCase());
  return isHeader ? 'the header again' : undefined;
}

/** A merged cell speaks for each of its rows, except for gallons, which would then be ordered twice. */
function fillMerges({ cells, merges = [] }: Grid, columns: SheetColumn[], headerAt: number): void {
  for (const { column, first, last } of merges) {
    const field = columns[column]?.field ?? null;
    if (first <= headerAt || field === 'quantity' || isProductColumn(field)) continue;
    for (const row of cells.slice(first + 1, last + 1)) row[column] = cells[first]?.[column] ?? '';
  }
}

/** An unquoted 8,500 makes two cells, and the row keeps its extra one so that it is refused. */
function fitted(cells: string[], width: number, rawWidth: number): string[] {
  const isSplit = cells.length > rawWidth && /(^|\n)\d{1,3}\n\d{3}(\.\d)?(\n|$)/.test(cells.join('\n'));
  const length = Math.max(isSplit ? width + 1 : width, cells.findLastIndex(Boolean) + 1);
  return Array.from({ length }, (_, at) => cells[at] ?? '');
}

/** The header and the data rows of a grid, and a note for each row under the header that is not data. */
export function tableOf(grid: Grid, match: ColumnMatcher): { table: Table; passed_over: string[] } {
  const { at, known } = findHeader(grid.cells, match);
  const top = grid.cells[at];
  if (!top) throw wrongFile('The sheet is empty.', 'Choose a file with a header and at least one row.');
  // Cells copied without their header must not lose their first row to it.
  const isHeadless = known === 0 && top.some(isFigure);
  const [headerAt, headers] = isHeadless ? [-1, top.map(() => '')] : [at, top];

  const below = grid.cells.slice(headerAt + 1);
  // In a workbook or pasted cells nothing can slip sideways, so a column needs no header.
  const canSlip = grid.separator !== undefined && grid.separator !== '\t';
  const width = [top, ...(canSlip ? [] : below)].reduce(
    (most, row) => Math.max(most, row.findLastIndex(Boolean) + 1),
    0,
  );
  // Under a header of two rows, a name may stand in the upper one alone.
  const above = headerAt > 0 ? match(grid.cells[headerAt - 1] ?? []) : [];
  const named = (at: number) => headers[at] || (above[at]?.field ? above[at].header : '');
  const columns = match(Array.from({ length: width }, (_, at) => named(at).replace(/\s+/g, ' ')));
  fillMerges(grid, columns, headerAt);

  const rawWidth = grid.separator === ',' ? headers.length : Infinity;
  const rows: SheetRow[] = [];
  const passed_over: string[] = [];
  for (const [offset, cells] of below.entries()) {
    if (cells.every(isRule)) continue;
    const row = headerAt + offset + 2;
    const what = passedOverAs(cells, headers, rows.length === 0);
    if (what) passed_over.push(`Row ${row} was passed over as ${what}.`);
    else rows.push({ row, cells: fitted(cells, width, rawWidth) });
  }
  if (rows.length > MAX_ROWS) throw tooMuch(MAX_ROWS, 'rows');
  if (rows.length === 0) throw wrongFile('The sheet has a header but no rows.', 'Add at least one row.');
  return { table: { columns, rows, decimal_comma: grid.separator === ';' }, passed_over };
}
