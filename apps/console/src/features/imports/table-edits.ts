import type { Candidate, CellError, SheetRow, Table } from '@ullage/contract/imports';
import type { RowView } from './outcomes.ts';

/** Rewrites one column of some rows. Cells past the last column go: whoever edits the row has seen them. */
export function withCells(
  table: Table,
  rows: number[],
  column: number,
  edit: (cell: string) => string,
): Table {
  const wanted = new Set(rows);
  const edited = ({ row, cells }: SheetRow) => ({
    row,
    cells: table.columns.map((_, at) => (at === column ? edit(cells[at] ?? '') : (cells[at] ?? ''))),
  });
  return { ...table, rows: table.rows.map((row) => (wanted.has(row.row) ? edited(row) : row)) };
}

export function withColumn(table: Table, header: string, field: string, value = ''): Table {
  const at = table.columns.length;
  return {
    ...table,
    columns: [...table.columns, { header, field }],
    rows: table.rows.map(({ row, cells }) => ({ row, cells: cells.toSpliced(at, 0, value) })),
  };
}

/** Puts a chosen record in place of an unknown name, in every row that has that fault. */
export function withCandidate(table: Table, faults: CellError[], { value, field }: Candidate): Table {
  const rows = faults.map(({ row }) => row);
  if (field) {
    const at = table.columns.findIndex((column) => column.field === field);
    if (at >= 0) return withCells(table, rows, at, () => value);
    return withCells(withColumn(table, 'Tank', field), rows, table.columns.length, () => value);
  }
  // In a list of names, only the unknown one is replaced.
  const name = String(faults[0]?.extra?.name);
  return withCells(table, rows, faults[0]?.column ?? -1, (cell) =>
    cell.includes(name) ? cell.replace(name, () => value) : value,
  );
}

/** Some rows, readable without the rest of their sheet: 03/04/2027 becomes 3 Apr 2027. */
export function standalone(table: Table, rows: number[], views: Map<number, RowView>): SheetRow[] {
  const wanted = new Set(rows);
  return table.rows
    .filter(({ row }) => wanted.has(row))
    .map(({ row, cells }) => ({
      row,
      cells: cells.map((cell, at) => views.get(row)?.spelled.get(at) ?? cell),
    }));
}
