import type { SheetFormat } from '@ullage/contract/imports';
import type { Download } from '@ullage/contract/operations/operation';
import { writeCsv } from 'hucre/csv';

/** A Date is a time on a wall clock, held in its UTC fields. */
export type OutCell = string | number | Date | null;

const contentTypes: Record<SheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** The byte-order mark makes Excel read accents, and a leading apostrophe keeps it from running a formula. */
function csvOf(headers: string[], rows: OutCell[][]): Uint8Array {
  const textOf = (cell: OutCell) =>
    cell instanceof Date ? cell.toISOString().slice(0, 16).replace('T', ' ') : cell;
  const cells = [headers, ...rows.map((row) => row.map(textOf))];
  return Buffer.from(`${writeCsv(cells, { bom: true, escapeFormulae: true, lineSeparator: '\r\n' })}\r\n`);
}

/** A column of text is formatted as text, so that a code typed into it later keeps its zeros too. */
async function xlsxOf(name: string, headers: string[], rows: OutCell[][]): Promise<Uint8Array> {
  const columns = headers.map((header, at) => {
    const sample = rows.find((row) => row[at] !== null)?.[at];
    const numFmt = sample instanceof Date ? 'yyyy-mm-dd hh:mm' : typeof sample === 'number' ? 'General' : '@';
    const width = Math.min(
      40,
      Math.max(header.length, sample instanceof Date ? 16 : String(sample).length) + 3,
    );
    return { header, key: header, numFmt, width };
  });
  const data = rows.map((row) => Object.fromEntries(headers.map((header, at) => [header, row[at] ?? null])));
  const { writeXlsx } = await import('hucre/xlsx');
  return writeXlsx({ sheets: [{ name, columns, data, freezePane: { rows: 1 } }] });
}

export async function writeSheet(
  name: string,
  format: SheetFormat,
  headers: string[],
  rows: OutCell[][],
): Promise<Download> {
  const bytes = format === 'csv' ? csvOf(headers, rows) : await xlsxOf(name, headers, rows);
  const file = Buffer.from(bytes).toString('base64');
  return { filename: `${name}.${format}`, content_type: contentTypes[format], file };
}
