import type { Site, Terminal } from '@ullage/contract/records';
import { type Fill, fillTrailer, roundDown, type Want } from './fill.ts';
import { obstacleOf } from './forecast.ts';
import { carries, type Survey } from './survey.ts';
import { fullLoad, type Layout } from './trailers.ts';
import { sureRoom, type Watch } from './watch.ts';

/** A site, and the moment whose room its gallons are sized to. */
export interface Visit {
  site: Site;
  at: number;
}

/** What a load is wanted for, and what is settled about it already. */
export interface Errand {
  /** The tank that calls for it. */
  anchor: Watch;
  terminal?: Terminal;
  /** The ways to visit, the most welcome first. The last leaves the most room. */
  routes: Visit[][];
  layoutsFor(sites: Site[]): Layout[];
  /** Gallons, by tank id, that stay as they are. */
  fixed?: Map<string, number>;
}

export type TankWant = Want & { watch: Watch; visit: Visit };

/** One way to load a truck. */
export interface Cargo extends Fill {
  layout: Layout;
  wants: TankWant[];
}

/** Fuller than this, a truck goes without a look at longer routes. */
const FULL_ENOUGH = 0.95;
/** A smaller trailer is not full enough, since it would mean more trips. */
const LARGE_ENOUGH = 0.9;
const MOST_PARTNERS = 4;
const MOST_LAYOUTS = 8;
const MOST_TANKS = 12;

function wantsOf(route: Visit[], errand: Errand, survey: Survey, usualOnly: boolean): TankWant[] {
  const { min_gallons, unusual_ratio } = survey.ground.catalog.organization.thresholds;
  const wantOf = (watch: Watch, visit: Visit): TankWant | never[] => {
    const { tank, product, due, facts, outlook } = watch;
    const want = { watch, visit, product, due, dailyUsage: outlook.dailyUsage, required: true };
    const fixed = errand.fixed?.get(tank.id);
    if (fixed) return { ...want, least: fixed, most: fixed };
    const required = tank === errand.anchor.tank;
    if (product.archived || !carries(errand.terminal, product.id)) return [];
    if (!required && obstacleOf(watch, survey.trailers)) return [];
    // Gallons far from the usual would raise a warning, so they are a last resort.
    const usual = usualOnly ? facts?.usual_quantity : undefined;
    const smallest = Math.max(1, Math.min(min_gallons, outlook.safeFill / 4));
    const least = Math.max(smallest, (usual ?? 0) / unusual_ratio);
    const most = roundDown(Math.min(sureRoom(watch, visit.at), (usual ?? Infinity) * unusual_ratio));
    return most >= least ? { ...want, required, least, most } : [];
  };
  const wants = route.flatMap((visit) =>
    survey.watchesAt(visit.site).flatMap((watch) => wantOf(watch, visit)),
  );
  wants.sort((a, b) => Number(b.required) - Number(a.required) || a.due - b.due);
  return wants.some(({ watch }) => watch.tank === errand.anchor.tank) ? wants.slice(0, MOST_TANKS) : [];
}

/** A lone stop, each time with a nearby site that has room: first the one that will itself need a load soonest. */
function splitRoutes({ routes }: Errand, survey: Survey): Visit[][] {
  const [last, other] = routes.at(-1) ?? [];
  if (!last || other) return [];
  const { min_gallons } = survey.ground.catalog.organization.thresholds;
  const canTake = (watch: Watch) =>
    sureRoom(watch, last.at) > Math.min(min_gallons, watch.outlook.safeFill / 4);
  const partners = survey
    .neighboursOf(last.site)
    .map((site) => ({
      site,
      due: Math.min(...survey.watchesAt(site).flatMap((one) => (canTake(one) ? one.due : []))),
    }))
    .filter(({ due }) => due < Infinity)
    .sort((a, b) => a.due - b.due)
    .slice(0, MOST_PARTNERS);
  return routes.flatMap((route) =>
    partners.map(({ site }) => [...route, { site, at: (route[0] as Visit).at }]),
  );
}

/** Ways to load a truck for an errand, the best first: full for one site, full for two, then as full as can be. */
export function* cargoesFor(errand: Errand, survey: Survey): Generator<Cargo> {
  const { product } = errand.anchor;

  function* along(route: Visit[], fullOnly: boolean, usualOnly = true): Generator<Cargo> {
    const all = wantsOf(route, errand, survey, usualOnly);
    const layouts = errand.layoutsFor(route.map(({ site }) => site));
    for (const layout of layouts.slice(0, MOST_LAYOUTS)) {
      const wants = all.filter((want) => want.required || layout.families.includes(want.product.family));
      const room = wants.reduce((total, want) => total + want.most / fullLoad(layout, want.product), 0);
      const small = fullLoad(layout, product) < LARGE_ENOUGH * fullLoad(layouts[0] as Layout, product);
      if (fullOnly && (small || room < FULL_ENOUGH)) continue;
      const fill = fillTrailer(layout, wants);
      if (fill && !(fullOnly && fill.fullness < FULL_ENOUGH)) yield { ...fill, layout, wants };
    }
  }

  for (const route of errand.routes) yield* along(route, true);
  const splits = splitRoutes(errand, survey);
  for (const route of splits) yield* along(route, true);

  const latest = errand.routes.at(-1) as Visit[];
  const roomiest = [latest, ...splits.filter(([visit]) => visit === latest[0])];
  const worth = ({ fullness, volume }: Cargo) => fullness * volume;
  const lesser = [true, false].flatMap((usualOnly) =>
    roomiest.flatMap((route) =>
      [...along(route, false, usualOnly)].map((cargo) => ({
        cargo,
        // A second stop, or a warning, has to earn its place.
        worth: worth(cargo) * (route === latest ? 1 : 0.92) * (usualOnly ? 1 : 0.85),
      })),
    ),
  );
  yield* lesser.sort((a, b) => b.worth - a.worth).map(({ cargo }) => cargo);
}
