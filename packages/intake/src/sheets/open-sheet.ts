import { refusal } from '@ullage/contract/errors';
import { fileTooLarge, type ImportKind, MAX_FILE_BYTES, type SheetReading } from '@ullage/contract/imports';
import type { Catalog } from '@ullage/dispatch/catalog';
import { fold } from '@ullage/dispatch/words';
import { ensureString } from 'ensure-string';
import { type ColumnMatcher, columnMatcher } from './columns.ts';
import type { Grid } from './grid.ts';
import { findHeader, tableOf } from './table.ts';
import { textGrid } from './text-grid.ts';
import { isWorkbook, trimmed, workbookGrids } from './workbook.ts';

export type OpenedSheet = Pick<SheetReading, 'sheets' | 'sheet' | 'table' | 'passed_over'>;

/** The sheet that was asked for; else one named for the kind; else the first with the most headers that we know. */
function choose(grids: Grid[], kind: ImportKind, match: ColumnMatcher, wanted?: string): Grid {
  const named = (name: string) => grids.find((grid) => fold(grid.name ?? '') === fold(name));
  if (wanted !== undefined && !named(wanted)) {
    throw refusal('VALIDATION', `The workbook has no sheet named "${wanted}".`, {
      field: 'sheet',
      hint: `Choose from: ${grids.map(({ name }) => name).join('; ')}.`,
    });
  }
  const known = ({ cells }: Grid) => findHeader(cells, match).known;
  return named(wanted ?? kind) ?? grids.toSorted((a, b) => known(b) - known(a))[0] ?? { cells: [] };
}

/** A file or pasted text as a table, its columns matched by their usual names. */
export async function openSheet(
  kind: ImportKind,
  source: Uint8Array | string,
  catalog: Catalog,
  sheet?: string,
): Promise<OpenedSheet> {
  if (source.length > MAX_FILE_BYTES) throw fileTooLarge();
  const match = columnMatcher(kind, catalog);
  if (typeof source === 'string' || !isWorkbook(source)) {
    const grid = textGrid(ensureString(source), (cells) => findHeader(cells, match).known);
    return { sheets: [], ...tableOf(grid, match) };
  }
  const grids = (await workbookGrids(source)).filter(({ cells }) => cells.some((row) => row.some(Boolean)));
  const grid = trimmed(choose(grids, kind, match, sheet));
  const { table, passed_over } = tableOf(grid, match);
  const others = grids.length > 1 ? [`Only the sheet "${grid.name}" was read, of ${grids.length}.`] : [];
  return {
    sheets: grids.map(({ name = '' }) => name),
    sheet: grid.name,
    table,
    passed_over: [...others, ...passed_over],
  };
}
