import type { LoadDraft } from '@ullage/contract/loads';
import { sumGallons } from '@ullage/dispatch/gallons';
import { book } from '@ullage/dispatch/planner/book';
import { draftOfPlan, planOf, sharesOf, withCrew } from '@ullage/dispatch/planner/cargo-plan';
import { crewFor } from '@ullage/dispatch/planner/crew';
import { fillTrailer, roundDown } from '@ullage/dispatch/planner/fill';
import { finish, suggestLoads } from '@ullage/dispatch/planner/suggest';
import { Survey } from '@ullage/dispatch/planner/survey';
import { servedTanks, sureRoom, type Watch } from '@ullage/dispatch/planner/watch';
import { HOUR } from '@ullage/dispatch/time';
import type { Policy } from './play.ts';

/** Accepts every suggestion. */
export const suggested =
  (hours: number): Policy =>
  (ground) =>
    finish(suggestLoads(ground, hours)).items.map(({ load }) => load);

/** The last reading, and all that is on order. */
const positionOf = ({ outlook }: Watch) =>
  (outlook.reading?.volume ?? 0) + sumGallons(outlook.drops, ({ gallons }) => gallons);

/** The fullest load that fits in a site's tanks, on the first truck that is free. */
function orderFor(anchor: Watch, survey: Survey) {
  const { catalog, now } = survey.ground;
  const { min_gallons: least, max_gross_lb } = catalog.organization.thresholds;
  const terminal = survey.terminalFor(anchor);
  const visit = { site: anchor.site, at: now + HOUR };
  const legs = [{ visit, window: { start: visit.at, end: visit.at + 12 * HOUR } }];
  const wants = survey.watchesAt(anchor.site).flatMap((watch) => {
    const { product, due, outlook } = watch;
    const most = roundDown(sureRoom(watch, visit.at));
    const want = { watch, visit, product, due, dailyUsage: outlook.dailyUsage, least, most };
    return most >= least ? { ...want, required: watch === anchor } : [];
  });
  if (!wants.some(({ required }) => required)) return undefined;

  const orders = survey.trailers.suiting(anchor.product, [anchor.site]).flatMap((layout) => {
    const fill = fillTrailer(layout, wants);
    const plan = fill && planOf(sharesOf({ ...fill, layout, wants }), legs, terminal);
    const crew = plan && crewFor(plan, survey.poolsFor(terminal, layout.trailers), survey.ground);
    return crew ? withCrew(plan, crew, max_gross_lb) : [];
  });
  return orders.sort((a, b) => (a.startAt as number) - (b.startAt as number))[0];
}

/**
 * Orders a load when a tank is under its reorder level, the most urgent first. So that only the policy differs,
 * it has the planner's measured usage, its way of filling compartments, and its way of finding a crew.
 */
export const reorderAt =
  (levelOf: (watch: Watch) => number): Policy =>
  (ground) => {
    const survey = new Survey(ground);
    const under = (watch: Watch) => positionOf(watch) <= levelOf(watch);
    const drafts: LoadDraft[] = [];
    const watches = servedTanks(ground.catalog).map((tank) => survey.watch(tank));
    for (const { tank } of watches.filter(under).sort((a, b) => a.due - b.due)) {
      const plan = under(survey.watch(tank)) && orderFor(survey.watch(tank), survey);
      if (!plan) continue;
      drafts.push(draftOfPlan(plan));
      book(draftOfPlan(plan), ground, `order ${drafts.length}`);
      survey.forget(plan);
    }
    return drafts;
  };
