import type { Product, Tank, Tractor, Trailer } from '@ullage/contract/records';
import { DEFAULT_TRACTOR_TARE_LB } from './catalog.ts';
import { sumGallons } from './gallons.ts';

export interface CargoLine {
  stop: { index: number };
  tank: Pick<Tank, 'id'>;
  product: Product;
  quantity: number;
}

/** Gallons that need compartments of their own. */
export interface Parcel<Line> {
  lines: [Line, ...Line[]];
  gallons: number;
}

export function parcelsBy<Line extends CargoLine>(
  lines: readonly Line[],
  keyOf: (line: Line) => string,
): Parcel<Line>[] {
  const groups = new Map<string, [Line, ...Line[]]>();
  for (const line of lines) {
    const key = keyOf(line);
    const group = groups.get(key);
    if (group) group.push(line);
    else groups.set(key, [line]);
  }
  return [...groups.values()].map((group) => ({
    lines: group,
    gallons: sumGallons(group, ({ quantity }) => quantity),
  }));
}

/** A gravity drop empties a compartment whole, so each serves one tank. A meter can share out one product. */
export const parcelsFor = <Line extends CargoLine>(
  lines: readonly Line[],
  trailer: Trailer,
): Parcel<Line>[] =>
  parcelsBy(lines, ({ stop, tank, product }) =>
    trailer.metered ? product.id : `${stop.index} ${tank.id} ${product.id}`,
  );

export interface Weight {
  cargo: number;
  gross: number;
  /** A tare is only a default, so the truck may weigh less. */
  estimated: boolean;
}

export function weigh(lines: readonly CargoLine[], trailer: Trailer, tractor: Tractor | undefined): Weight {
  const pounds = lines.reduce((total, { product, quantity }) => total + product.lb_per_gal * quantity, 0);
  const cargo = Math.round(pounds * 1000) / 1000;
  return {
    cargo,
    gross: cargo + trailer.tare_lb + (tractor?.tare_lb ?? DEFAULT_TRACTOR_TARE_LB),
    estimated: !tractor || [tractor, trailer].some(({ defaults }) => defaults.includes('tare_lb')),
  };
}
