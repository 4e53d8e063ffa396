import type { Load } from '@ullage/contract/loads';
import { instantsOf } from '@ullage/dispatch/time';
import type { OutCell } from './write-sheet.ts';

export const loadHeaders = (
  'Load, Status, Reference, Site code, Site name, Tank, Product, Gallons, Window start, Window end, ' +
  'Terminal, Driver, Tractor, Trailer, Trip start, Supplier, Notes'
).split(', ');

/** The site's own time. It keeps its offset in the hour that the clocks repeat, or if it has seconds. */
function siteTime(instant: string, zone: string): OutCell {
  const local = instant.slice(0, 16);
  const isPlain = Date.parse(instant) % 60_000 === 0 && instantsOf(local, zone).length === 1;
  return isPlain ? new Date(`${local}Z`) : instant;
}

/** A load as rows that import as the same load: one for each tank line. */
export function loadRows(load: Load): OutCell[][] {
  return load.assignments.flatMap((stop, stopAt) =>
    stop.line_items.map((line, lineAt) => {
      const isFirst = stopAt === 0 && lineAt === 0;
      return [
        load.number,
        load.status,
        load.reference || null,
        stop.site_code,
        stop.site_name,
        line.tank_code,
        line.product_name,
        line.quantity,
        siteTime(stop.window_start, stop.timezone),
        siteTime(stop.window_end, stop.timezone),
        load.terminal_name,
        load.driver_name,
        load.tractor_code,
        load.trailer_code,
        isFirst && load.start_at ? siteTime(load.start_at, stop.timezone) : null,
        line.supplier ?? null,
        (isFirst && load.notes) || null,
      ];
    }),
  );
}
