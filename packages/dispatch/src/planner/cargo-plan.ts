import type { LoadDraft } from '@ullage/contract/loads';
import type { Terminal, Trailer } from '@ullage/contract/records';
import { weigh } from '../cargo.ts';
import { sumGallons } from '../gallons.ts';
import type { Plan, Stop } from '../plan.ts';
import { isoIn, type Span } from '../time.ts';
import type { Cargo, TankWant, Visit } from './cargoes.ts';
import type { Crew } from './crew.ts';
import { roundDown } from './fill.ts';

/** A tank's part of a cargo. */
export type Share = TankWant & { gallons: number };

export const sharesOf = ({ wants, gallons }: Cargo): Share[] =>
  wants.flatMap((want, index) => (gallons[index] ? { ...want, gallons: gallons[index] } : []));

export interface Leg {
  visit: Visit;
  window: Span;
}

export function planOf(shares: Share[], legs: Leg[], terminal: Terminal | undefined): Plan {
  const stops = legs.map(({ visit, window }, index) => {
    const stop: Stop = { index, path: '', site: visit.site, zone: visit.site.timezone, window, lines: [] };
    stop.lines = shares
      .filter((share) => share.visit === visit)
      .map(({ watch: { tank, product }, gallons }) => ({ path: '', stop, tank, product, quantity: gallons }))
      .sort((a, b) => a.tank.code.localeCompare(b.tank.code, 'en'));
    return stop;
  });
  const { zone } = stops[0] as Stop;
  return { reference: '', notes: '', zone, terminal, stops, lines: stops.flatMap(({ lines }) => lines) };
}

/** A plan with its crew. A cargo is sized for the lightest truck, so a heavier one leaves some behind. */
export function withCrew(plan: Plan, crew: Crew, maxGross: number): Plan {
  for (const line of plan.lines.toSorted((a, b) => b.quantity - a.quantity)) {
    const over = weigh(plan.lines, crew.trailer as Trailer, crew.tractor).gross - maxGross;
    if (over > 0) line.quantity = Math.max(0, roundDown(line.quantity - over / line.product.lb_per_gal));
  }
  return { ...plan, ...crew };
}

/** How full a plan's truck is, in percent, and which limit it is nearer to. */
export function fullnessOf({ lines, trailer, tractor }: Plan, maxGross: number) {
  const { cargo, gross } = weigh(lines, trailer as Trailer, tractor);
  const weight = cargo / (maxGross - gross + cargo);
  const gallons = sumGallons(lines, ({ quantity }) => quantity);
  const volume = gallons / sumGallons((trailer as Trailer).compartments, (size) => size);
  return {
    gallons,
    percent: Math.round(100 * Math.max(weight, volume)),
    by: weight > volume ? 'weight' : 'volume',
  };
}

export function draftOfPlan({ startAt, zone, terminal, driver, tractor, trailer, stops }: Plan): LoadDraft {
  return {
    start_at: startAt === undefined ? null : isoIn(startAt, zone),
    terminal_id: terminal?.id ?? null,
    driver_id: driver?.id ?? null,
    tractor_id: tractor?.id ?? null,
    trailer_id: trailer?.id ?? null,
    assignments: stops.map((stop) => ({
      site_id: stop.site?.id as string,
      window_start: isoIn((stop.window as Span).start, stop.zone),
      window_end: isoIn((stop.window as Span).end, stop.zone),
      line_items: stop.lines
        .filter(({ quantity }) => quantity > 0)
        .map(({ tank, product, quantity }) => ({ tank_id: tank.id, product_id: product.id, quantity })),
    })),
  };
}
