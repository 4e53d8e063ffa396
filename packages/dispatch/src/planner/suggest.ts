import { MAX_BULK_LOADS } from '@ullage/contract/gate';
import type { Suggestions, UncoveredTank } from '@ullage/contract/suggestions';
import TinyQueue from 'tinyqueue';
import { HOUR } from '../time.ts';
import { book } from './book.ts';
import { draftOfPlan, fullnessOf } from './cargo-plan.ts';
import { obstacleOf, urgencyOf } from './forecast.ts';
import { planLoad } from './plan-load.ts';
import { cargoWords, dueWords, flagWords, noRoomWords, noTerminalWords, obstacleWords } from './reasons.ts';
import { Survey } from './survey.ts';
import { dueOf, type Ground, servedTanks, type Watch } from './watch.ts';

/** A tank that seems to need more than a load an hour has a slip in its record. */
const loadsATank = (hours: number) => Math.max(12, hours);

const LATE = 'No driver and truck are free to be there by then, so its window runs later.';
const UNCREWED = 'No driver and truck are free in time, so its load has no driver or start.';
const TOO_MANY =
  'It needs more loads than can be suggested at once. Check its usage, or look fewer hours ahead.';

/**
 * Suggests loads for the tanks that run low within some hours, the soonest first. Each is judged by the rules
 * and added to the schedule before the next is planned, just as a bulk validation will do.
 * It yields between steps, so that a server can answer other requests meanwhile.
 */
export function* suggestLoads(ground: Ground, hours: number): Generator<void, Suggestions> {
  const { catalog, now } = ground;
  const { max_gross_lb } = catalog.organization.thresholds;
  const horizon = now + hours * HOUR;
  const survey = new Survey(ground);
  const items: Suggestions['items'] = [];
  const uncovered = new Map<string, UncoveredTank>();
  const queue = new TinyQueue<{ watch: Watch; loads: number }>([], (a, b) => a.watch.due - b.watch.due);

  const list = ({ tank }: Watch, cause: UncoveredTank['cause'], reason: string) =>
    void uncovered.set(tank.id, { tank_id: tank.id, site_id: tank.site_id, cause, reason });

  /** Whether a load was added. */
  function cover(watch: Watch): boolean | undefined {
    const why = dueWords(watch, now);
    const terminal = survey.terminalFor(watch);
    if (!terminal && survey.terminals.length > 0)
      return list(watch, 'no_terminal', `${why} ${noTerminalWords(watch)}`);
    const planned = planLoad(watch, terminal, survey, horizon);
    if (!planned) {
      const { cause, words } = noRoomWords(watch, now);
      return list(watch, cause, `${why} ${words}`);
    }

    const { plan, short } = planned;
    const load = draftOfPlan(plan);
    const { errors, warnings } = book(load, ground, `suggestion ${items.length + 1}`);
    if (errors[0]) return list(watch, 'refused', `${why} ${errors[0].message}`);
    survey.forget(plan);

    const shortage = short ? ` ${plan.startAt === undefined ? UNCREWED : LATE}` : '';
    if (short) list(watch, 'no_crew', why + shortage);
    items.push({
      load,
      reason: `${why} ${cargoWords(plan, watch, max_gross_lb)}${shortage}`,
      tank_id: watch.tank.id,
      urgency: urgencyOf(dueOf(watch.tank.low_level, watch.outlook, now), now, 'could_go'),
      full_pct: fullnessOf(plan, max_gross_lb).percent,
      warnings,
    });
    return true;
  }

  for (const tank of servedTanks(catalog)) {
    const watch = survey.watch(tank);
    const obstacle = obstacleOf(watch, survey.trailers);
    const flagged = watch.facts?.flagged_reading;
    if (flagged) list(watch, 'flagged_reading', flagWords(watch, flagged));
    if (obstacle) list(watch, obstacle, obstacleWords(watch, obstacle));
    else if (watch.due <= horizon) queue.push({ watch, loads: 0 });
    yield;
  }

  for (let next = queue.pop(); next; next = queue.pop()) {
    const watch = survey.watch(next.watch.tank);
    // Another tank's load has topped this one up since it was queued.
    if (watch !== next.watch) {
      if (watch.due <= horizon) queue.push({ ...next, watch });
    } else if (next.loads >= loadsATank(hours) || items.length >= MAX_BULK_LOADS) {
      list(watch, 'too_many', `${dueWords(watch, now)} ${TOO_MANY}`);
    } else if (cover(watch)) queue.push({ watch, loads: next.loads + 1 });
    yield;
  }

  const rank = ({ tank_id }: UncoveredTank) =>
    Math.min(survey.watch(catalog.tanks.get(tank_id) as Watch['tank']).due, horizon);
  return { items, uncovered: [...uncovered.values()].sort((a, b) => rank(a) - rank(b)) };
}

/** Runs steps to their end without a pause. */
export function finish<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
