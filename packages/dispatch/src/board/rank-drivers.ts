import type { RankedDriver } from '@ullage/contract/board';
import type { Finding, Findings } from '@ullage/contract/findings';
import type { Load, LoadDraft } from '@ullage/contract/loads';
import type { Driver } from '@ullage/contract/records';
import type { Catalog } from '../catalog.ts';
import { proposeChange } from '../change.ts';
import { proposeLoad } from '../judge.ts';
import { draftOf } from '../life-cycle.ts';
import { type Plan, readPlan } from '../plan.ts';
import type { Need, Schedule } from '../schedule.ts';
import { HOUR, isoIn, type Span } from '../time.ts';
import { dispatchStart, roadMiles, shiftReach, type Trip, tripOf } from '../trip.ts';
import { durationWords } from '../words.ts';
import { type Truck, trucksAround } from './trucks.ts';

const NOBODY = { driver_id: null, tractor_id: null, trailer_id: null };
const IDLE_TRAILERS_TRIED = 30;

function nearestTerminal({ stops, lines }: Plan, { terminals }: Catalog): string | null {
  const carrying = [...terminals.values()].filter(
    ({ archived, product_ids }) =>
      !archived && lines.every(({ product }) => product_ids?.includes(product.id) ?? true),
  );
  const miles = (terminal: (typeof carrying)[number]) =>
    roadMiles(terminal, stops[0]?.site) ?? Number.MAX_VALUE;
  return carrying.sort((a, b) => miles(a) - miles(b))[0]?.id ?? null;
}

const trouble = ({ errors, warnings }: Findings) => errors.length * 100 + warnings.length;
const leastTrouble = <Option extends Findings>(options: Option[]) =>
  options.reduce((best, option) => (trouble(option) < trouble(best) ? option : best));

/**
 * Tries a load on every driver, through the real rules. The fewest findings come first; then a driver who is
 * on shift anyway, before one who would be called in; then the earliest start; then the lightest shift.
 */
export function proposeRanking(
  load: Load,
  catalog: Catalog,
  now: number,
): { needs: Need[]; rank(schedule: Schedule): RankedDriver[] } {
  const { thresholds } = catalog.organization;
  const stored = draftOf(load);
  const { plan } = readPlan(stored, catalog, load);
  const draft: LoadDraft = { ...stored, terminal_id: load.terminal_id ?? nearestTerminal(plan, catalog) };
  const alone = proposeLoad({ ...draft, ...NOBODY, start_at: null }, catalog, now, { stored: load });
  const trip = tripOf(plan, thresholds) as Trip;
  const latest = Math.max(trip.end, ...plan.stops.map(({ window }) => window?.end ?? 0));
  const earliest = Math.min(trip.start, plan.stops[0]?.window?.start ?? trip.start);
  const length = trip.end - trip.start;
  const span = shiftReach({ start: earliest - length, end: latest + length }, thresholds);
  const fleet = [catalog.drivers, catalog.tractors, catalog.trailers].flatMap((kind) => [...kind.keys()]);

  function rank(schedule: Schedule): RankedDriver[] {
    const { errors, warnings } = alone.judge(schedule);
    const anyway = new Set([...errors, ...warnings].map(({ rule, field }) => rule + field));
    const added = ({ rule, field }: Finding) => !anyway.has(rule + field);
    const { truckOf, idleTrailers } = trucksAround(trip.start, span, catalog, schedule, load.id);

    function judge(driver_id: string | null, truck: Truck, start_at: string) {
      const tried = { driver_id, ...truck, terminal_id: draft.terminal_id ?? null, start_at };
      const change = { action: 'edit', version: load.version, load: { ...draft, ...tried } } as const;
      const { errors, warnings } = proposeChange(load, change, '', catalog, now).judge(schedule);
      return { trip: tried, errors: errors.filter(added), warnings: warnings.filter(added) };
    }

    /** At the load's own start where that is still to come and suits, else at the first free one. */
    function timed(driver_id: string | null, truck: Truck) {
      const own = load.start_at && (load.status === 'loaded' || trip.start >= now);
      const kept = own ? [judge(driver_id, truck, load.start_at as string)] : [];
      if (kept[0] && trouble(kept[0]) === 0) return kept[0];
      const crewed = readPlan({ ...draft, driver_id, ...truck }, catalog, load).plan;
      const free = isoIn(dispatchStart(crewed, schedule, thresholds, now), plan.zone);
      return leastTrouble([...kept, judge(driver_id, truck, free)]);
    }

    const named: Truck = { tractor_id: load.tractor_id, trailer_id: load.trailer_id };
    const spare = idleTrailers
      .slice(0, load.trailer_id ? 0 : IDLE_TRAILERS_TRIED)
      .map(({ id }) => ({ ...named, trailer_id: id }))
      .find((truck) => !timed(null, truck).errors.some(({ field }) => field === 'trailer_id'));

    function trucksFor({ id }: Driver): Truck[] {
      const theirs = truckOf(id);
      if (!theirs) return [spare ?? named];
      if (load.status === 'loaded') return [named, { ...named, tractor_id: theirs.tractor_id }];
      if (!load.trailer_id) return spare ? [theirs, spare] : [theirs];
      // A trailer that was chosen without a driver was chosen for the load, and not for them.
      return load.driver_id && load.driver_id !== id ? [theirs, named] : [named, theirs];
    }

    function placed(driver: Driver) {
      const [first, ...others] = trucksFor(driver);
      const usual = timed(driver.id, first as Truck);
      const option =
        trouble(usual) === 0
          ? usual
          : leastTrouble([usual, ...others.map((truck) => timed(driver.id, truck))]);
      const start = Date.parse(option.trip.start_at);
      const rest = thresholds.rest_hours * HOUR;
      const around: Span = { start: start - rest, end: start + length + rest };
      const shift = schedule.trips(driver.id, around, load.id);
      const worked = shift.reduce((total, other) => total + other.end - other.start, 0);
      const before = shift.findLast(({ end }) => end <= start);
      const free = before ? `Free after ${before.number}` : `Free before ${shift[0]?.number}`;
      const standing =
        shift.length > 0
          ? `${free}, with ${durationWords(worked)} of other trips this shift.`
          : `Rested: no other trip within ${durationWords(rest)}.`;
      const ranked: RankedDriver = {
        ...option,
        name: driver.name,
        reason: (option.errors[0] ?? option.warnings[0])?.message ?? standing,
        trailer_code: catalog.trailers.get(option.trip.trailer_id ?? '')?.code ?? null,
        terminal_name: catalog.terminals.get(option.trip.terminal_id ?? '')?.name ?? null,
      };
      return { ranked, calledIn: Number(shift.length === 0), start, worked };
    }

    return [...catalog.drivers.values()]
      .filter(({ archived }) => !archived)
      .map(placed)
      .sort(
        (a, b) =>
          trouble(a.ranked) - trouble(b.ranked) ||
          a.calledIn - b.calledIn ||
          a.start - b.start ||
          a.worked - b.worked,
      )
      .map(({ ranked }) => ranked);
  }

  return { needs: [...alone.needs, ...fleet.map((resource) => ({ resource, ...span }))], rank };
}
