import { MAX_COLUMNS, tooMuch } from '@ullage/contract/imports';
import { CsvError, parse } from 'csv-parse/sync';
import { checkSize, clean, type Grid, MAX_GRID_ROWS, wrongFile } from './grid.ts';

const SEPARATORS = [',', '\t', ';', '|'];
const SAMPLE_CHARACTERS = 20_000;
const MAX_ROW_CHARACTERS = 200_000;

// Node 20 and 22 decode these Windows-1252 characters as the control codes U+0080 to U+009F.
const WINDOWS_MARKS = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

/** Takes off what keeps a spreadsheet from reading text as a number or a formula: ="0042", '0042, '=1+1. */
const unguard = (cell: string) => cell.replace(/^="(.*)"$|^'(?=[=+\-@|]|0\d+$)/, '$1');

function refuseOtherKinds(start: string): void {
  if (start.startsWith('%PDF')) throw wrongFile('This is a PDF, not a spreadsheet.');
  if (/^\s*(<[?!a-z]|\{\s*["\\]|\[\s*[[{])/i.test(start)) {
    throw wrongFile('This is a web page, XML, JSON or a document, not a spreadsheet.');
  }
  if ((start.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0) > Math.max(2, start.length / 25)) {
    throw wrongFile('This file is neither text nor an Excel workbook.');
  }
}

function split(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      to: MAX_GRID_ROWS + 1,
      max_record_size: MAX_ROW_CHARACTERS,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw wrongFile(
      `Row ${Number(error.records) + 1} has a quotation mark that does not close at the end of its cell.`,
      'Remove it, or save the sheet again from the spreadsheet.',
    );
  }
}

/** Text as cells. The separator is the one under which `score` knows most of a header. */
export function textGrid(text: string, score: (cells: string[][]) => number): Grid {
  const start = text.slice(0, SAMPLE_CHARACTERS);
  refuseOtherKinds(start);
  const lines = start.split(/\r\n?|\n/);
  const [{ separator } = { separator: ',' }] = SEPARATORS.map((separator) => {
    const cells = lines.map((line) => line.split(separator));
    return { separator, known: score(cells), count: cells.flat().length };
  }).sort((a, b) => b.known - a.known || b.count - a.count);
  // A row of millions of separators would take seconds to split.
  if (text.includes(separator.repeat(20_000))) throw tooMuch(MAX_COLUMNS, 'columns');

  const marked = text.replace(/[\u0080-\u009f]/g, (code) => WINDOWS_MARKS.charAt(code.charCodeAt(0) - 0x80));
  const cells = split(marked, separator).map((row) => row.map((cell) => unguard(clean(cell))));
  checkSize(cells);
  return { cells, separator };
}
