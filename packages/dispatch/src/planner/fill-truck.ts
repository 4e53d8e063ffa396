import { refuseAny } from '@ullage/contract/findings';
import type { Site } from '@ullage/contract/records';
import type { FilledTruck, UnfilledLoad } from '@ullage/contract/suggestions';
import { type Plan, readPlan } from '../plan.ts';
import { MINUTE, type Span } from '../time.ts';
import { driveTime } from '../trip.ts';
import { draftOfPlan, type Leg, planOf, sharesOf, withCrew } from './cargo-plan.ts';
import { cargoesFor, type Errand } from './cargoes.ts';
import { crewFor, stepUp } from './crew.ts';
import { FARTHEST, obstacleOf } from './forecast.ts';
import { cargoWords, dueWords, obstacleWords } from './reasons.ts';
import { carries, Survey } from './survey.ts';
import { type Ground, sureRoom, type Watch } from './watch.ts';

const NO_ROOM =
  'Nothing fits in these tanks from this terminal and trailer when the window opens. Try a later window.';

/** The draft, and the ground with only the truck that the draft has chosen, so that its weights are exact. */
function readDraft(load: UnfilledLoad, ground: Ground): [Plan, Ground] {
  const { plan, errors } = readPlan(load, ground.catalog);
  refuseAny(errors.filter(({ field }) => !field.endsWith('.line_items')));
  const only = <Item extends { id: string }>(chosen: Item | undefined, all: Map<string, Item>) =>
    chosen ? new Map([[chosen.id, chosen]]) : all;
  const { drivers, tractors, trailers } = ground.catalog;
  const catalog = {
    ...ground.catalog,
    drivers: only(plan.driver, drivers),
    tractors: only(plan.tractor, tractors),
    trailers: only(plan.trailer, trailers),
  };
  return [plan, { ...ground, catalog }];
}

/** Fills a truck for a draft's stops as a suggestion would. What the draft has chosen stays. */
export function fillTruck(load: UnfilledLoad, whole: Ground): FilledTruck {
  const [given, ground] = readDraft(load, whole);
  const { thresholds } = ground.catalog.organization;
  const survey = new Survey(ground);
  const legs: Leg[] = given.stops.map(({ site, window }) => ({
    visit: { site: site as Site, at: Math.max((window as Span).start, ground.now) },
    window: window as Span,
  }));
  // A site that is called at twice is filled on the first call.
  const route = legs
    .map(({ visit }) => visit)
    .filter((visit, index, all) => all.findIndex(({ site }) => site === visit.site) === index);

  const tanks = route.flatMap((visit) => survey.watchesAt(visit.site).map((watch) => ({ watch, visit })));
  const hindrance = (watch: Watch) => obstacleOf(watch, survey.trailers);
  const skipped = tanks.flatMap(({ watch }) => {
    const obstacle = hindrance(watch);
    return obstacle ? obstacleWords(watch, obstacle) : [];
  });
  // Where the planner cannot judge a tank, the gallons that the person typed for it stay.
  const typed = given.lines.filter(({ tank }) =>
    ['no_reading', 'old_reading', 'no_usage'].includes(hindrance(survey.watch(tank)) ?? ''),
  );
  const fixed = new Map(typed.map(({ tank, quantity }) => [tank.id, quantity]));
  const anchors = tanks
    .filter(
      ({ watch, visit }) =>
        !hindrance(watch) && carries(given.terminal, watch.product.id) && sureRoom(watch, visit.at) > 0,
    )
    .sort((a, b) => a.watch.due - b.watch.due);

  for (const { watch: anchor } of anchors) {
    const terminal = given.terminal ?? survey.terminalFor(anchor);
    if (!terminal && survey.terminals.length > 0) continue;
    const layoutsFor: Errand['layoutsFor'] = (sites) => survey.trailers.suiting(anchor.product, sites);
    const [cargo] = cargoesFor({ anchor, terminal, routes: [route], layoutsFor, fixed }, survey);
    if (!cargo) continue;

    const shares = sharesOf(cargo);
    const added = shares.find(({ visit }) => !route.includes(visit))?.visit;
    if (added) {
      const { visit, window } = legs.at(-1) as Leg;
      const transfer = thresholds.dropping_minutes * MINUTE + driveTime(visit.site, added.site, thresholds);
      legs.push({ visit: added, window: { start: window.start, end: stepUp(window.end + transfer) } });
    }
    const unassigned = { ...planOf(shares, legs, terminal), startAt: given.startAt };
    const { trailers } = cargo.layout;
    const { driver, tractor } = given;
    const crew = crewFor(unassigned, survey.poolsFor(terminal, trailers), ground) ?? {
      driver,
      tractor,
      trailer: trailers[0],
    };
    const plan = withCrew(unassigned, crew, thresholds.max_gross_lb);
    const why = anchor.due - ground.now < FARTHEST ? [dueWords(anchor, ground.now)] : [];
    return {
      load: { ...load, ...draftOfPlan(plan) },
      reason: [...why, cargoWords(plan, anchor, thresholds.max_gross_lb), ...skipped].join(' '),
    };
  }
  return {
    load: null,
    reason: (skipped.length > 0 && skipped.length === tanks.length ? skipped : [NO_ROOM, ...skipped]).join(
      ' ',
    ),
  };
}
