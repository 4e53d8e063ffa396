import { type FieldError, type Finding, type Findings, sortFindings } from '@ullage/contract/findings';
import type { Load } from '@ullage/contract/loads';
import { parcelsBy } from './cargo.ts';
import type { Catalog } from './catalog.ts';
import { crewOf, type Plan, readPlan } from './plan.ts';
import { type LoadContent, renderPlan } from './render.ts';
import { sameDayReach } from './rules/possible-duplicate.ts';
import type { Case } from './rules/rule.ts';
import { allRules } from './rules.ts';
import type { Need, Schedule } from './schedule.ts';
import { countsAt, projectionSpan } from './tank-outlook.ts';
import { dispatchStart, shiftReach, tripOf } from './trip.ts';

export interface Judgement<Content> extends Findings {
  /** What would be stored. Absent where there are errors. */
  content?: Content;
}

/** A write waiting to be judged. It names the claims that it needs first, so a whole batch reads them at once. */
export interface Proposal<Content> {
  needs: Need[];
  judge(schedule: Schedule): Judgement<Content>;
}

function needsOf(plan: Plan, catalog: Catalog, now: number): Need[] {
  const { thresholds } = catalog.organization;
  const needs: Need[] = [];
  for (const { tank, stop } of plan.lines) {
    if (!stop.window) continue;
    const day = sameDayReach(stop.window);
    const at = countsAt(stop.window, thresholds, now);
    const projected: Omit<Need, 'resource'> = at === undefined ? day : projectionSpan(tank, at, catalog, now);
    needs.push({
      resource: tank.id,
      start: Math.min(day.start, projected.start),
      end: Math.max(day.end, projected.end),
      deliveredSince: Math.min(day.start, projected.deliveredSince ?? projected.start),
    });
  }
  const crew = crewOf(plan);
  const trip = crew.length > 0 && tripOf(plan, thresholds);
  if (!trip) return needs;
  // A free start may be looked for anywhere in the windows.
  const length = trip.end - trip.start;
  let { start, end } = trip;
  for (const { window } of plan.stops) {
    if (window) [start, end] = [Math.min(start, window.start - length), Math.max(end, window.end + length)];
  }
  const reach = shiftReach({ start, end }, thresholds);
  for (const [, { id }] of crew) needs.push({ resource: id, start: reach.start, end: reach.end });
  return needs;
}

export interface PlanOptions {
  /** The load that the draft would replace. */
  stored?: Load;
  /** The load is, or is about to be, in a driver's hands, so it must have a start time. */
  dispatched?: boolean;
  rules?: typeof allRules;
  /** Errors beside those of the rules. */
  further?: (plan: Plan) => FieldError[];
}

export function proposeLoad(
  draft: unknown,
  catalog: Catalog,
  now: number,
  { stored, dispatched, rules = allRules, further }: PlanOptions = {},
): Proposal<LoadContent> & { read: ReturnType<typeof readPlan> } {
  const { thresholds } = catalog.organization;
  const read = readPlan(draft, catalog, stored);
  const { plan: written, errors } = read;

  function judge(schedule: Schedule): Judgement<LoadContent> {
    const needsStart = dispatched && written.startAt === undefined;
    const plan = needsStart
      ? { ...written, startAt: dispatchStart(written, schedule, thresholds, now) }
      : written;
    const trip = tripOf(plan, thresholds);
    const untimed = trip && { start: plan.stops[0]?.window?.start ?? trip.start, end: trip.finish };
    const drops = parcelsBy(plan.lines, ({ stop, tank }) => `${stop.index} ${tank.id}`);
    const duty = plan.startAt === undefined ? untimed : trip;
    const judged: Case = { plan, drops, trip, duty, catalog, thresholds, schedule, now };

    const all: Finding[] = [...errors, ...(further?.(plan) ?? [])];
    for (const rule of rules) for (const finding of rule(judged)) all.push(finding);
    const findings = sortFindings(all);
    return findings.errors.length > 0 ? findings : { ...findings, content: renderPlan(plan, trip) };
  }
  return { needs: needsOf(written, catalog, now), judge, read };
}
