import type { LoadDraft } from '@ullage/contract/loads';
import type { Site, Tank, Trailer } from '@ullage/contract/records';
import { type Catalog, tanksAt } from '@ullage/dispatch/catalog';
import { safeFillOf } from '@ullage/dispatch/projection';
import { HOUR, isoIn } from '@ullage/dispatch/time';
import { ZONE } from './company.ts';

const CARGO_LB = 53_500;
const WINDOW = 6 * HOUR;
/** Kept free, since sales may be slower than usual. */
const MARGIN_GALLONS = 600;

export type Levels = (tank: Tank) => number;

export const daysLeft = (tank: Tank, level: Levels): number =>
  (level(tank) - tank.low_level) / (tank.daily_usage ?? 1);

/** Fills a trailer for one or two sites: each compartment goes to the tank that would run low first. */
export function stopsFor(
  catalog: Catalog,
  sites: Site[],
  trailer: Trailer,
  level: Levels,
  opens: number,
): LoadDraft['assignments'] {
  const given = new Map<Tank, number>();
  const after: Levels = (tank) => level(tank) + (given.get(tank) ?? 0);
  const room = (tank: Tank) => safeFillOf(tank) - MARGIN_GALLONS - after(tank);
  let spare = CARGO_LB;

  for (const size of trailer.compartments.toSorted((a, b) => b - a)) {
    const [tank] = sites.flatMap(({ id }) =>
      tanksAt(catalog, id)
        .filter((other) => room(other) >= size * 0.8)
        .sort((a, b) => daysLeft(a, after) - daysLeft(b, after)),
    );
    if (!tank) continue;
    const weight = catalog.products.get(tank.product_id)?.lb_per_gal ?? 1;
    const gallons = Math.floor(Math.min(size, room(tank), spare / weight) / 100) * 100;
    if (gallons < 500) continue;
    given.set(tank, (given.get(tank) ?? 0) + gallons);
    spare -= gallons * weight;
  }

  return sites.flatMap((site) => {
    const line_items = tanksAt(catalog, site.id).flatMap((tank) => {
      const quantity = given.get(tank);
      const supplier = tank.code === '3' ? 'Midland Unbranded' : 'Northstar Branded';
      return quantity ? { tank_id: tank.id, product_id: tank.product_id, quantity, supplier } : [];
    });
    const window = { window_start: isoIn(opens, ZONE), window_end: isoIn(opens + WINDOW, ZONE) };
    return line_items.length > 0 ? { site_id: site.id, ...window, line_items } : [];
  });
}
