import { refusal } from '@ullage/contract/errors';
import { MAX_COLUMNS, MAX_ROWS, tooMuch } from '@ullage/contract/imports';

/** A sheet's cells as text. Row 1 is `cells[0]`. */
export interface Grid {
  cells: string[][];
  name?: string;
  separator?: string;
  /** Cells of one column that were merged: the first row holds the value of all. */
  merges?: { column: number; first: number; last: number }[];
}

/** Leaves room for titles and totals around the most rows that are taken. */
export const MAX_GRID_ROWS = MAX_ROWS + 1000;

export const wrongFile = (message: string, hint = 'Save it as CSV or as an Excel workbook (.xlsx).') =>
  refusal('VALIDATION', message, { field: 'file', hint });

export function checkSize(cells: string[][]): void {
  if (cells.length > MAX_GRID_ROWS) throw tooMuch(MAX_ROWS, 'rows');
  if (cells.some((row) => row.findLastIndex(Boolean) >= MAX_COLUMNS)) throw tooMuch(MAX_COLUMNS, 'columns');
}

/** A cell without what the eye cannot see: padding, no-break spaces, and accents kept apart from letters. */
export function clean(cell: string): string {
  if (!/[^ -~]/.test(cell)) return cell.trim();
  return cell
    .normalize('NFC')
    .replace(/[\0\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/\r\n?|\v/g, '\n')
    .trim();
}
