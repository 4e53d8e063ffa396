import type { Load } from '@ullage/contract/loads';
import type { TripSheet } from '@ullage/contract/paperwork';
import type { Family, Product, Site, Trailer } from '@ullage/contract/records';
import { parcelsBy, parcelsFor } from './cargo.ts';
import type { Catalog } from './catalog.ts';
import { fitCompartments } from './compartments.ts';
import { isLifted } from './paperwork.ts';

const hazmatNumbers: Record<Family, string | null> = {
  gasoline: 'UN1203',
  diesel: 'NA1993',
  kerosene: 'UN1223',
  jet: 'UN1863',
  def: null,
};

const hazmatNumber = ({ family, ethanol_pct }: Product) =>
  family === 'gasoline' && (ethanol_pct ?? 0) > 10 ? 'UN3475' : hazmatNumbers[family];

const cargoOf = ({ assignments }: Load, { products }: Catalog) =>
  assignments.flatMap(({ line_items }, index) =>
    line_items.map(({ tank_id, tank_code, product_id, quantity }) => ({
      stop: { index },
      tank: { id: tank_id, code: tank_code },
      product: products.get(product_id) as Product,
      quantity,
    })),
  );

function compartmentPlan(lines: ReturnType<typeof cargoOf>, trailer: Trailer): TripSheet['compartments'] {
  const parcels = parcelsFor(lines, trailer);
  const fillings = fitCompartments(
    trailer.compartments,
    parcels.map(({ gallons }) => gallons),
  );
  return fillings?.map((filling, index) => {
    const held = filling && parcels[filling.parcel]?.lines;
    const cargo = held && {
      product_name: held[0].product.name,
      gallons: filling.gallons,
      drops: held.map(({ stop, tank }) => ({ assignment: stop.index, tank_code: tank.code })),
    };
    return { capacity: trailer.compartments[index] as number, cargo };
  });
}

const ranAt = ({ delivered_at, start_at, assignments }: Load) =>
  Date.parse(delivered_at ?? start_at ?? assignments[0]?.window_start ?? '');

function switchLoading(load: Load, catalog: Catalog, neighbours: Load[]): TripSheet['switch_loading'] {
  const carries = (trip: Load, ...families: Family[]) =>
    cargoOf(trip, catalog).some(({ product }) => families.includes(product.family));
  if (!load.trailer_id || !carries(load, 'diesel', 'kerosene')) return undefined;
  const earlier = neighbours
    .filter((other) => other.id !== load.id && other.status !== 'cancelled' && other.status !== 'on_hold')
    .filter((other) => ranAt(other) <= ranAt(load) || (isLifted(other) && !isLifted(load)))
    .sort((a, b) => ranAt(b) - ranAt(a));
  // A trip that is only planned may never run, so the last one that did run counts as well.
  const lastRun = earlier.find(isLifted);
  const gasoline = [earlier[0], lastRun].find((trip) => trip && carries(trip, 'gasoline'));
  return gasoline || !lastRun ? { after: gasoline?.number ?? null } : undefined;
}

/** `neighbours` are the loads on the same trailer around this one. */
export function tripSheetOf(load: Load, catalog: Catalog, neighbours: Load[]): TripSheet {
  const lines = cargoOf(load, catalog);
  const trailer = catalog.trailers.get(load.trailer_id ?? '');
  return {
    load,
    terminal: catalog.terminals.get(load.terminal_id ?? ''),
    sites: load.assignments.map(({ site_id }) => catalog.sites.get(site_id) as Site),
    products: parcelsBy(lines, ({ product }) => product.id).map(({ lines: [{ product }], gallons }) => ({
      name: product.name,
      gallons,
      hazmat_number: hazmatNumber(product),
    })),
    compartments: trailer && compartmentPlan(lines, trailer),
    switch_loading: switchLoading(load, catalog, neighbours),
  };
}
