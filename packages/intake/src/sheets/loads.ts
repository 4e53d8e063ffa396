import { MAX_BULK_LOADS } from '@ullage/contract/gate';
import { type Cell, type CellWarning, type SheetItem, tooMuch } from '@ullage/contract/imports';
import type { LoadDraft } from '@ullage/contract/loads';
import type { Site } from '@ullage/contract/records';
import { dateIn, instantsOf, isoIn } from '@ullage/dispatch/time';
import { fold } from '@ullage/dispatch/words';
import type { Directory } from './directory.ts';
import { type LoadRow, readLoadRows, type Trip, tripColumns } from './load-rows.ts';
import { quoted, type Row, type Sheet } from './row.ts';

type Stop = LoadDraft['assignments'][number];

const LOCAL_LENGTH = '2027-06-14T06:00:00'.length;
const tripFields = Object.keys(tripColumns) as (keyof Trip)[];

function dayOf({ window, site }: LoadRow): string | undefined {
  const start = window?.window_start;
  return start && start.length > LOCAL_LENGTH && site
    ? dateIn(Date.parse(start), site.timezone)
    : start?.slice(0, 10);
}

/** What adjacent rows of one load have in common. */
const bondOf = (row: LoadRow) => [dayOf(row), row.trip.driver_id, row.trip.tractor_id, row.trip.trailer_id];

/**
 * Rows with one Load value are one load. Without that, adjacent rows with one reference, one truck and one
 * day are. A cell that is blank or at fault parts nothing, so that a load is never written without its bad row.
 */
function groupRows(rows: LoadRow[]): LoadRow[][] {
  const groups: LoadRow[][] = [];
  const byLoad = new Map<string, LoadRow[]>();
  let open: { rows: LoadRow[]; reference: string; bond: (string | undefined)[] } | undefined;
  for (const row of rows) {
    const [load, reference, bond] = [fold(row.row.text('load')), fold(row.trip.reference ?? ''), bondOf(row)];
    const known = open?.bond ?? [];
    const follows =
      open?.reference === reference && bond.every((value, at) => !value || !known[at] || value === known[at]);
    const group = (load ? byLoad.get(load) : follows ? open?.rows : undefined) ?? [];
    if (group.push(row) === 1) groups.push(group);
    if (load) byLoad.set(load, group);
    const shared = bond.map((value, at) => value ?? (follows ? known[at] : undefined));
    open = reference && !load ? { rows: group, reference, bond: shared } : undefined;
  }
  return groups;
}

function tripOf(rows: LoadRow[]): Trip {
  const trip: Trip = {};
  for (const field of tripFields) {
    const column = tripColumns[field];
    const [first, ...rest] = rows.filter((row) => row.trip[field]);
    if (!first) continue;
    // One truck may carry several orders, so references add up where the rest must agree.
    const values = new Map([first, ...rest].map(({ trip }) => [fold(trip[field] ?? ''), trip[field]]));
    trip[field] = field === 'reference' ? [...values.values()].join(', ') : first.trip[field];
    for (const { row } of rest.filter(
      (other) => field !== 'reference' && other.trip[field] !== trip[field],
    )) {
      row.fail(column, {
        kind: 'VALIDATION',
        rule: 'conflicting_rows',
        message: `${quoted(row.text(column))} differs from ${quoted(first.row.text(column))} in row ${first.row.number}, which is the same load.`,
        hint: 'Make them agree, or part the loads with different values in a Load column.',
      });
    }
  }
  return trip;
}

/** A time with its site's offset. One that the clocks skip or repeat stays as written, for the rules to explain. */
function atSite(time: string, site: Site | undefined): string {
  const [at, other] = site && time.length === LOCAL_LENGTH ? instantsOf(time, site.timezone) : [];
  return site && at && !other ? isoIn(at, site.timezone) : time;
}

function itemOf(rows: LoadRow[]): SheetItem {
  const trip = tripOf(rows);
  trip.start_at &&= atSite(trip.start_at, rows[0]?.site);
  const stops: Partial<Stop>[] = [];
  const cells: Cell[][] = [];
  const warnings: CellWarning[] = [];
  const seen = new Map<string, number>();
  let lastStop = '';
  for (const { row, site, window, lines } of rows) {
    const stop = [site?.id, window?.window_start, window?.window_end].join();
    if (stop !== lastStop) {
      const [window_start, window_end] = [window?.window_start, window?.window_end].map(
        (time) => time && atSite(time, site),
      );
      stops.push({ site_id: site?.id, window_start, window_end, line_items: [] });
      cells.push([]);
      lastStop = stop;
    }
    for (const { tank, product, quantity, column } of lines) {
      const supplier = row.text('supplier');
      const line = { tank_id: tank?.id, product_id: product?.id, quantity, ...(supplier && { supplier }) };
      stops.at(-1)?.line_items?.push(line as Stop['line_items'][number]);
      cells.at(-1)?.push({ row: row.number, column });
      const key = [stop, tank?.id, quantity].join();
      if (seen.has(key) && row.errors.length === 0) {
        const message = `This repeats row ${seen.get(key)}, so the tank would get these gallons twice.`;
        warnings.push({ field: 'quantity', rule: 'repeated_row', message, row: row.number, column });
      }
      seen.set(key, row.number);
    }
  }
  const notes = [...new Set(rows.map(({ row }) => row.raw('notes')).filter(Boolean))].join('\n');
  return {
    rows: rows.map(({ row }) => row.number),
    label: trip.reference ?? rows[0]?.site?.name ?? '',
    load: { ...trip, ...(notes && { notes }), assignments: stops as Stop[] },
    lines: cells,
    errors: rows.flatMap(({ row }) => row.errors),
    warnings,
  };
}

export async function readLoads(rows: Row[], sheet: Sheet, directory: Directory): Promise<SheetItem[]> {
  const groups = groupRows(await readLoadRows(rows, sheet, directory));
  if (groups.length > MAX_BULK_LOADS) throw tooMuch(MAX_BULK_LOADS, 'loads');
  return sheet.host.map(groups, itemOf);
}
