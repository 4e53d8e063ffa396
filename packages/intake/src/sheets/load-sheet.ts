import type { Load } from '@ullage/contract/loads';
import type { Catalog } from '@ullage/dispatch/catalog';
import { sumGallons } from '@ullage/dispatch/gallons';
import { instantsOf, isoIn } from '@ullage/dispatch/time';
import type { OutCell } from './write-sheet.ts';

type Stop = Load['assignments'][number];

export const LIFTED_HEADER = 'BOL gross gallons';

interface Place {
  load: Load;
  /** Undefined for a product that was lifted and goes to no tank. */
  stop?: Stop;
  line: Partial<Stop['line_items'][number]>;
  customer?: string | null;
  /** What a whole load has one of stands in its first row. */
  isFirst: boolean;
  isDelivered: boolean;
  /** The BOL's gallons of a product stand in the first row of that product, so that the column adds up. */
  lifted: NonNullable<Load['bol']>['products'];
}

type Columns = Record<string, (place: Place) => OutCell | undefined | false>;

/** The site's own time. It keeps its offset in the hour that the clocks repeat, or if it has seconds. */
function siteTime(instant: string, zone: string): OutCell {
  const local = instant.slice(0, 16);
  const isPlain = Date.parse(instant) % 60_000 === 0 && instantsOf(local, zone).length === 1;
  return isPlain ? new Date(`${local}Z`) : instant;
}

/** These import as the same load. */
const ordered: Columns = {
  Load: ({ load }) => load.number,
  Reference: ({ load }) => load.reference,
  'Site code': ({ stop }) => stop?.site_code,
  'Site name': ({ stop }) => stop?.site_name,
  Tank: ({ line }) => line.tank_code,
  Product: ({ line }) => line.product_name,
  'Ordered gallons': ({ line }) => line.quantity,
  'Window start': ({ stop }) => stop && siteTime(stop.window_start, stop.timezone),
  'Window end': ({ stop }) => stop && siteTime(stop.window_end, stop.timezone),
  Terminal: ({ load }) => load.terminal_name,
  Driver: ({ load }) => load.driver_name,
  Tractor: ({ load }) => load.tractor_code,
  Trailer: ({ load }) => load.trailer_code,
  'Trip start': ({ load, stop, isFirst }) =>
    isFirst && stop && load.start_at && siteTime(load.start_at, stop.timezone),
  Supplier: ({ line }) => line.supplier,
  Notes: ({ load, isFirst }) => isFirst && load.notes,
};

/** What became of it, for billing. Gallons that nobody entered have a column of their own. */
const reported: Columns = {
  Status: ({ load }) => load.status,
  'Bill to': ({ customer }) => customer,
  'Delivered at': ({ load, stop }) =>
    stop &&
    load.delivered_at &&
    new Date(`${isoIn(Date.parse(load.delivered_at), stop.timezone).slice(0, 16)}Z`),
  'Dropped gallons': ({ line, isDelivered }) => isDelivered && line.dropped,
  'Retained gallons': ({ line, isDelivered }) => isDelivered && line.retained,
  'Assumed gallons': ({ line, isDelivered }) => isDelivered && line.dropped === undefined && line.quantity,
  BOL: ({ load }) => load.bol?.number,
  [LIFTED_HEADER]: ({ lifted }) => lifted.length > 0 && sumGallons(lifted, ({ gross }) => gross),
  'BOL net gallons': ({ lifted }) =>
    lifted.length > 0 && lifted.every(({ net }) => net) && sumGallons(lifted, ({ net }) => net ?? 0),
};

export const reportedHeaders = Object.keys(reported);
export const loadHeaders = Object.keys({ ...ordered, ...reported });
const cellReaders = Object.values({ ...ordered, ...reported });

/** One row for each tank line, then one for each product of the BOL that a diversion left without a tank. */
export function loadRows(load: Load, { sites, products }: Catalog): OutCell[][] {
  const isDelivered = load.status === 'delivered' || load.status === 'reconciled';
  const lines: Pick<Place, 'stop' | 'line'>[] = load.assignments.flatMap((stop) =>
    stop.line_items.map((line) => ({ stop, line })),
  );
  for (const { product_id } of load.bol?.products ?? []) {
    if (lines.some(({ line }) => line.product_id === product_id)) continue;
    lines.push({ line: { product_id, product_name: products.get(product_id)?.name } });
  }
  return lines.map(({ stop, line }, at) => {
    const isOfProduct = ({ product_id }: Place['line']) => product_id === line.product_id;
    const leadsProduct = lines.findIndex((other) => isOfProduct(other.line)) === at;
    const lifted = (leadsProduct && load.bol?.products.filter(isOfProduct)) || [];
    const customer = stop && sites.get(stop.site_id)?.customer;
    const place = { load, stop, line, customer, isFirst: at === 0, isDelivered, lifted };
    return cellReaders.map((read) => {
      const cell = read(place);
      return cell === 0 ? cell : cell || null;
    });
  });
}
