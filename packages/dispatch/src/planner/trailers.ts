import type { Family, Product, Site, Trailer } from '@ullage/contract/records';
import { type Catalog, DEFAULT_TRACTOR_TARE_LB, inUse } from '../catalog.ts';
import { sumGallons } from '../gallons.ts';
import { dateIn } from '../time.ts';

/** Trailers that take the same loads, so that a load is worked out once for them all. */
export interface Layout {
  trailers: Trailer[];
  /** Largest first. */
  compartments: number[];
  families: Family[];
  metered: boolean;
  volume: number;
  /** The cargo, in pounds, that the lightest of them may carry behind the lightest tractor. */
  payload: number;
}

export const fullLoad = ({ volume, payload }: Layout, product: Product): number =>
  Math.min(volume, payload / product.lb_per_gal);

export const admits = ({ allowed_trailer_ids: allowed }: Site, { id }: Trailer): boolean =>
  !allowed?.length || allowed.includes(id);

const lightest = (vehicles: { tare_lb: number }[]) =>
  vehicles.reduce((least, { tare_lb }) => Math.min(least, tare_lb), Infinity);

function layoutsOf(trailers: Trailer[], grossLessTractor: number): Layout[] {
  const layouts = new Map<string, Layout>();
  for (const trailer of trailers) {
    const { families, metered } = trailer;
    const compartments = trailer.compartments.toSorted((a, b) => b - a);
    const key = [compartments, families.toSorted(), metered].join(' ');
    const volume = sumGallons(compartments, (size) => size);
    const layout = layouts.get(key) ?? { trailers: [], compartments, families, metered, volume, payload: 0 };
    layout.trailers.push(trailer);
    layout.payload = Math.max(layout.payload, grossLessTractor - trailer.tare_lb);
    layouts.set(key, layout);
  }
  return [...layouts.values()].filter(({ payload }) => payload > 0);
}

/** An organization's trailers, by what they can bring where. */
export class Trailers {
  readonly #found = new Map<string, Layout[]>();
  readonly #trailers: Trailer[];
  readonly #grossLessTractor: number;

  /** Leaves out those whose test is overdue by a moment. */
  constructor(catalog: Catalog, at: number) {
    const { timezone, thresholds } = catalog.organization;
    const day = dateIn(at, timezone);
    const tractors = inUse(catalog.tractors);
    this.#trailers = inUse(catalog.trailers).filter(({ test_due }) => (test_due ?? day) >= day);
    this.#grossLessTractor =
      thresholds.max_gross_lb - (tractors.length > 0 ? lightest(tractors) : DEFAULT_TRACTOR_TARE_LB);
  }

  /** The layouts that may carry a product to all of some sites, the largest load first. */
  suiting(product: Product, sites: Site[]): Layout[] {
    const choosy = sites.filter(({ allowed_trailer_ids }) => allowed_trailer_ids?.length);
    const key = [product.id, ...choosy.map(({ id }) => id)].join(' ');
    let layouts = this.#found.get(key);
    if (!layouts) {
      const suited = this.#trailers.filter(
        (trailer) =>
          trailer.families.includes(product.family) && choosy.every((site) => admits(site, trailer)),
      );
      layouts = layoutsOf(suited, this.#grossLessTractor);
      layouts.sort((a, b) => fullLoad(b, product) - fullLoad(a, product));
      this.#found.set(key, layouts);
    }
    return layouts;
  }
}
