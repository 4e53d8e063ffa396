import { UllageError } from '@ullage/contract/errors';
import { MAX_UNPACKED_MB, tooMuch } from '@ullage/contract/imports';
import { unzipSync } from 'fflate';
import type { CellValue, Sheet } from 'hucre';
import { checkSize, clean, type Grid, MAX_GRID_ROWS, wrongFile } from './grid.ts';

const startsWith = (bytes: Uint8Array, magic: number[]) => magic.every((byte, at) => bytes[at] === byte);

export function isWorkbook(bytes: Uint8Array): boolean {
  if (startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0])) {
    throw wrongFile('This is an old Office file (.xls), or a workbook with a password.');
  }
  return startsWith(bytes, [0x50, 0x4b, 0x03, 0x04]);
}

/** The reader unpacks no part past the size that it declares, unless that is zero. */
function checkUnpackedSize(bytes: Uint8Array): void {
  let total = 0;
  unzipSync(bytes, {
    filter: ({ size, originalSize }) => {
      total += originalSize || size * 1032;
      if (total > MAX_UNPACKED_MB * 2 ** 20) throw tooMuch(MAX_UNPACKED_MB, 'MB once unpacked');
      return false;
    },
  });
}

/** A date cell has no zone: its UTC fields are what the person typed. */
function dateText(date: Date, format: string): string {
  const iso = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString();
  const [day, time] = [iso.slice(0, 10), iso.slice(11, 19).replace(/:00$/, '')];
  if (day < '1905') return time;
  return time === '00:00' && !/h/i.test(format) ? day : `${day} ${time}`;
}

/** A cell as its sheet shows it where that changes the meaning: 42 shown as 0042, 0.9 shown as 90%. */
function cellText(value: CellValue, format = ''): string {
  if (value instanceof Date) return dateText(value, format);
  if (typeof value !== 'number') return clean(String(value ?? ''));
  const rounded = (number: number) => String(Number(number.toPrecision(15)));
  if (format.endsWith('%')) return `${rounded(value * 100)}%`;
  return rounded(value).padStart(/^0+$/.test(format) ? format.length : 0, '0');
}

function gridOf({ name, rows, cells, merges = [] }: Sheet): Grid {
  return {
    name,
    cells: rows.map((row, r) =>
      row.map((value, c) =>
        value === null ? '' : cellText(value, cells?.get(`${r},${c}`)?.style?.numFmt ?? undefined),
      ),
    ),
    merges: merges.map(({ startCol, startRow, endRow }) => ({
      column: startCol,
      first: startRow,
      last: endRow,
    })),
  };
}

/** The sheets of an xlsx file that are not hidden. */
export async function workbookGrids(bytes: Uint8Array): Promise<Grid[]> {
  try {
    checkUnpackedSize(bytes);
    const { sheets } = await (await import('hucre/xlsx')).readXlsx(bytes, {
      sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
      readStyles: true,
      maxRows: MAX_GRID_ROWS + 1,
      range: 'A1:CW1048576',
    });
    return sheets.map(gridOf);
  } catch (error) {
    if (error instanceof UllageError) throw error;
    throw wrongFile('This file is not an Excel workbook, or it is damaged.');
  }
}

/** Formatting often runs far past the data, so only the rows up to the last filled one count. */
export function trimmed(grid: Grid): Grid {
  const cells = grid.cells.slice(0, grid.cells.findLastIndex((row) => row.some(Boolean)) + 1);
  checkSize(cells);
  return { ...grid, cells };
}
