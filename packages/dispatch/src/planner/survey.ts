import type { Driver, Site, Tank, Terminal, Tractor, Trailer } from '@ullage/contract/records';
import { inUse, tanksAt } from '../catalog.ts';
import type { Plan } from '../plan.ts';
import { driveTime } from '../trip.ts';
import type { Pools } from './crew.ts';
import { neighbourhood } from './neighbours.ts';
import { Trailers } from './trailers.ts';
import { type Ground, type Watch, watchOf } from './watch.ts';

export const carries = (terminal: Terminal | undefined, productId: string): boolean =>
  terminal?.product_ids?.includes(productId) ?? true;

/** What one round of planning knows of the tanks and the fleet. Each thing is worked out once, when first asked for. */
export class Survey {
  readonly trailers: Trailers;
  readonly neighboursOf: (site: Site) => Site[];
  readonly terminals: Terminal[];
  readonly #watches = new Map<Tank, Watch>();
  readonly #drivers: Driver[];
  readonly #tractors: Tractor[];
  readonly #carded = new Map<Terminal | undefined, Driver[]>();

  constructor(readonly ground: Ground) {
    const { catalog, now } = ground;
    this.trailers = new Trailers(catalog, now);
    this.neighboursOf = neighbourhood(catalog);
    this.terminals = inUse(catalog.terminals);
    this.#drivers = inUse(catalog.drivers);
    this.#tractors = inUse(catalog.tractors);
  }

  watch(tank: Tank): Watch {
    const watch = this.#watches.get(tank) ?? watchOf(tank, this.ground);
    this.#watches.set(tank, watch);
    return watch;
  }

  watchesAt(site: Site): Watch[] {
    return tanksAt(this.ground.catalog, site.id).map((tank) => this.watch(tank));
  }

  /** Call it once a plan is in the schedule. */
  forget({ lines }: Plan): void {
    for (const { tank } of lines) this.#watches.delete(tank);
  }

  #cardedAt(terminal: Terminal | undefined): Driver[] {
    const carded =
      this.#carded.get(terminal) ??
      this.#drivers.filter(({ terminal_ids: cards }) => !terminal || !cards || cards.includes(terminal.id));
    this.#carded.set(terminal, carded);
    return carded;
  }

  poolsFor(terminal: Terminal | undefined, trailers: Trailer[]): Pools {
    return {
      trailers,
      drivers: this.#drivers.length > 0 ? this.#cardedAt(terminal) : undefined,
      tractors: this.#tractors.length > 0 ? this.#tractors : undefined,
    };
  }

  /** Of those with the tank's product, the nearest that a driver has a card for and that has most of the site's others. */
  terminalFor({ site, product }: Watch): Terminal | undefined {
    const { catalog } = this.ground;
    const tanks = tanksAt(catalog, site.id);
    const [best] = this.terminals
      .filter((terminal) => carries(terminal, product.id))
      .map((terminal) => ({
        terminal,
        barred: Number(this.#cardedAt(terminal).length === 0),
        lacking: tanks.filter(({ product_id }) => !carries(terminal, product_id)).length,
        drive: driveTime(terminal, site, catalog.organization.thresholds),
      }))
      .sort((a, b) => a.barred - b.barred || a.lacking - b.lacking || a.drive - b.drive);
    return best?.terminal;
  }
}
