import type { Terminal } from '@ullage/contract/records';
import type { Plan } from '../plan.ts';
import { HOUR, type Span } from '../time.ts';
import { type Trip, tripOf } from '../trip.ts';
import { planOf, sharesOf, withCrew } from './cargo-plan.ts';
import { type Cargo, cargoesFor, type Errand } from './cargoes.ts';
import { crewFor, promptStarts, stepUp } from './crew.ts';
import type { Survey } from './survey.ts';
import type { Watch } from './watch.ts';
import { legsFor, momentsFor } from './windows.ts';

/** With the whole fleet booked, one cargo is as hard to crew as the next. */
const MOST_TRIED = 4;
const MOST_LATE = 48 * HOUR;
const PAST_HORIZON = 3 * HOUR;

const startOf = (plan: Plan | undefined) => plan?.startAt ?? Infinity;

export interface Planned {
  plan: Plan;
  /** No crew is free in time: the load comes after the low level, or has no start. */
  short: boolean;
}

/** The best cargo for a tank that a crew can bring in time or, failing that, the best that can be done. */
export function planLoad(
  anchor: Watch,
  terminal: Terminal | undefined,
  survey: Survey,
  horizon: number,
): Planned | undefined {
  const { ground } = survey;
  const { thresholds } = ground.catalog.organization;
  const errand: Errand = {
    anchor,
    terminal,
    routes: momentsFor(anchor, ground).map((at) => [{ site: anchor.site, at }]),
    layoutsFor: (sites) => survey.trailers.suiting(anchor.product, sites),
  };

  function crewed(cargo: Cargo, plan: Plan, lateBy = 0): Plan | undefined {
    const crew = crewFor(plan, survey.poolsFor(terminal, cargo.layout.trailers), ground, lateBy);
    return crew && withCrew(plan, crew, thresholds.max_gross_lb);
  }

  const tried: [Cargo, Plan][] = [];
  let soonest: Plan | undefined;
  for (const cargo of cargoesFor(errand, survey)) {
    // The first cargo for a layout has the widest window, so if that finds no crew, nor will the others.
    if (tried.some(([{ layout }]) => layout === cargo.layout)) continue;
    const shares = sharesOf(cargo);
    const unassigned = planOf(shares, legsFor(shares, terminal, ground), terminal);
    const plan = crewed(cargo, unassigned);
    if (plan && startOf(plan) <= promptStarts(unassigned, ground).end) return { plan, short: false };
    // A truck that only just makes the window is taken if no other kind is free sooner.
    if (startOf(plan) < startOf(soonest)) soonest = plan;
    const layouts = Math.min(MOST_TRIED, errand.layoutsFor([anchor.site]).length);
    if (tried.push([cargo, unassigned]) >= layouts) break;
  }
  if (soonest) return { plan: soonest, short: false };

  // Late is better than not at all, and no tank may be refused a time that a less urgent one could get.
  const lateBy = Math.min(horizon - Math.max(anchor.due, ground.now), MOST_LATE) + PAST_HORIZON;
  const [plan] = tried
    .flatMap(([cargo, unassigned]) => crewed(cargo, unassigned, lateBy) ?? [])
    .sort((a, b) => startOf(a) - startOf(b));
  if (plan) {
    const { arrivals } = tripOf(plan, thresholds) as Trip;
    for (const { window, index } of plan.stops) {
      (window as Span).end = Math.max((window as Span).end, stepUp(arrivals[index] as number));
    }
    return { plan, short: true };
  }

  if (!tried[0]) return undefined;
  const [{ layout }, unassigned] = tried[0];
  // It names the trailer that it was sized for: of those alike, the one whose test lasts longest.
  const trailer = layout.trailers.reduce((a, b) => ((b.test_due ?? '9') > (a.test_due ?? '9') ? b : a));
  return { plan: withCrew(unassigned, { trailer }, thresholds.max_gross_lb), short: true };
}
