import type { LoadDraft } from '@ullage/contract/loads';
import { nounOf, type Product, type Site, type Tank } from '@ullage/contract/records';
import { fold } from '@ullage/dispatch/words';
import type { Directory } from './directory.ts';
import { isProductColumn, PRODUCT_COLUMN } from './fields.ts';
import { LIFTED_HEADER } from './load-sheet.ts';
import type { Row, Sheet } from './row.ts';
import { Unreadable } from './unreadable.ts';
import { readTime, readWindow, type Window } from './windows.ts';

export interface Line {
  tank?: Tank;
  product?: Product;
  quantity?: number;
  column?: number;
}

/** What a whole load has one of, and the column that it comes from. */
export const tripColumns = {
  reference: 'reference',
  terminal_id: 'terminal',
  driver_id: 'driver',
  tractor_id: 'tractor',
  trailer_id: 'trailer',
  start_at: 'start_at',
} as const satisfies Partial<Record<keyof LoadDraft, string>>;
export type Trip = Partial<Record<keyof typeof tripColumns, string>>;

/** One row of a load sheet, as far as it could be read. */
export interface LoadRow {
  row: Row;
  trip: Trip;
  site?: Site;
  window?: Window;
  lines: Line[];
}

function longLine(row: Row, site: Site | undefined, directory: Directory): Line {
  if (!row.text('quantity')) row.missing('quantity', 'gallons');
  const quantity = row.figure('quantity', 'gallons');
  return { ...directory.tankAndProduct(row, site), quantity, column: row.column('quantity') };
}

function wideLines(row: Row, site: Site | undefined, directory: Directory): Line[] {
  return row.sheet.table.columns.flatMap(({ field }, column) => {
    if (!isProductColumn(field) || !row.text(field)) return [];
    const quantity = row.figure(field, 'gallons');
    const product = directory.catalog.products.get(field.slice(PRODUCT_COLUMN.length));
    if (quantity === 0 || !product) return [];
    // A Tank column chooses among tanks of one product, and says nothing of the others.
    const chosen = site && row.read('tank', (name) => directory.tank(site, name));
    const isChosen = chosen?.product_id === product.id;
    const tank = isChosen
      ? chosen
      : site && row.read(field, () => directory.tankOf(site, product), product.name);
    return { tank, product, quantity, column };
  });
}

/** Unmatched columns among the product columns that hold nothing but gallons: leaving them out would lose fuel. */
function strayColumns({ table: { columns, rows } }: Sheet): number[] {
  const products = columns.flatMap(({ field }, at) => (isProductColumn(field) ? at : []));
  const [first = Infinity, last = 0] = [products[0], products.at(-1)];
  return columns.flatMap(({ field, header }, at) => {
    const isAmong = at >= first - 1 && at <= last + 1;
    if (field || !isAmong || /total|sum|zip|^(gal\w*|qty|quantity|volume)$/i.test(header)) return [];
    return rows.every(({ cells }) => /^(\d\d?[, ]?\d\d0|\d\d0|0|-)?$/.test(cells[at] ?? '')) ? at : [];
  });
}

function refuseOtherUnits(unit: string): void {
  if (/^(l|ltrs?|lit(er|re)s?|bbls?|barrels?|m3|kg|lbs?|tons?)$/.test(fold(unit))) {
    throw new Unreadable('invalid_format', 'is not US gallons', 'Convert the quantity to gallons.');
  }
}

export async function readLoadRows(rows: Row[], sheet: Sheet, directory: Directory): Promise<LoadRow[]> {
  const isWide = sheet.table.columns.some(({ field }) => isProductColumn(field));
  const strays = strayColumns(sheet);
  const liftedAt = sheet.table.columns.findIndex(({ header }) => header === LIFTED_HEADER);
  // Our own export has such a row for fuel that was lifted and went to no tank.
  const isOnlyLifted = (row: Row) => row.cells[liftedAt] && !row.text('tank') && !row.text('quantity');
  function passOver({ number }: Row): undefined {
    sheet.notes.add(`Row ${number} was passed over: it orders nothing.`);
  }

  const read = await sheet.host.map(rows, (row): LoadRow | undefined => {
    if (isOnlyLifted(row)) return passOver(row);
    for (const column of strays.filter((at) => /[1-9]/.test(row.cells[at] ?? ''))) {
      const message = `The column "${sheet.table.columns[column]?.header}" holds gallons, but is not a known product.`;
      const hint = 'Match the column to its product, or have it ignored.';
      row.fail('product_id', { kind: 'REF_NOT_FOUND', rule: 'unknown_name', message, hint }, column);
    }
    const isSound = row.errors.length === 0;
    const site = directory.site(row);
    const lines = isWide ? wideLines(row, site, directory) : [longLine(row, site, directory)];
    if (lines.length === 0 && isSound) return passOver(row);
    row.read('unit', refuseOtherUnits);
    const window = readWindow(row);
    const idOf = (kind: 'terminals' | 'drivers' | 'tractors' | 'trailers') =>
      row.read(nounOf(kind), (name) => directory.one(kind, name).id);
    const day = window && { day: window.window_start.slice(0, 10) };
    const trip = {
      reference: row.text('reference') || undefined,
      terminal_id: idOf('terminals'),
      driver_id: idOf('drivers'),
      tractor_id: idOf('tractors'),
      trailer_id: idOf('trailers'),
      start_at: row.text('start_at') ? readTime(row, 'start_at', 'trip start', day) : undefined,
    };
    return { row, trip, site, window, lines };
  });
  return read.filter((row) => row !== undefined);
}
