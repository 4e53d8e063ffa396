import type { LoadRisks } from '@ullage/contract/board';
import { type Finding, isError } from '@ullage/contract/findings';
import type { Load } from '@ullage/contract/loads';
import type { Catalog } from '../catalog.ts';
import { proposeLoad } from '../judge.ts';
import { draftOf } from '../life-cycle.ts';
import { levelAt, whenDownTo } from '../projection.ts';
import type { Rule } from '../rules/rule.ts';
import { allRules, deliveryRules } from '../rules.ts';
import type { Need, Schedule } from '../schedule.ts';
import { projectionSpan, tankOutlook } from '../tank-outlook.ts';
import { timeWords } from '../words.ts';

/** The planning rule looks only as far as the window's opening. On the day, it is the truck's arrival that counts. */
const dryOnArrival: Rule = (judged) => {
  const { plan, trip, catalog, now } = judged;
  return judged.drops.flatMap(({ lines: [{ path, stop, tank }] }) => {
    const opens = Math.max(now, stop.window?.start ?? now);
    const arrival = Math.max(opens, trip?.arrivals[stop.index] ?? opens);
    const all = tankOutlook(tank, projectionSpan(tank, opens, catalog, now), judged, plan.loadId);
    const outlook = { ...all, drops: all.drops.filter(({ status }) => status !== 'on_hold') };
    if (levelAt(outlook, arrival) !== 0 || outlook.dailyUsage === 0) return [];
    const dry = whenDownTo(outlook, 0, now) ?? arrival;
    const name = `Tank ${tank.code} at ${stop.site?.name}`;
    const message =
      dry <= now
        ? `${name} is projected to be dry already.`
        : `${name} runs dry about ${timeWords(dry, stop.zone)}, before the truck is there.`;
    return { rule: 'runout', field: `${path}.tank_id`, message };
  });
};

/** The warnings that can spoil a trip, the worst first. The others only ask whether the order was meant. */
const threats = [
  'runout',
  'tank_overfill',
  'driver_pto',
  'double_booked',
  'window_missed',
  'shift_too_long',
  'driver_not_carded',
];

const threatens = (finding: Finding) => isError(finding) || threats.includes(finding.rule);

/** Judges an open load again as things stand now: a reading, a red tag or a day off may have come since. */
export function proposeRisks(
  load: Load,
  catalog: Catalog,
  now: number,
): { needs: Need[]; judge(schedule: Schedule): LoadRisks } {
  const rules = [dryOnArrival, ...(load.status === 'loaded' ? deliveryRules : allRules)];
  const { needs, judge } = proposeLoad(draftOf(load), catalog, now, { stored: load, rules });
  // The rules leave a long overdue stop out of the projection, and so do not ask for its tanks' claims.
  const overdue = load.assignments.flatMap(({ window_end, line_items }) =>
    Date.parse(window_end) < now ? line_items.flatMap(({ tank_id }) => catalog.tanks.get(tank_id) ?? []) : [],
  );
  return {
    needs: [
      ...needs,
      ...overdue.map((tank) => ({ resource: tank.id, ...projectionSpan(tank, now, catalog, now) })),
    ],
    judge(schedule) {
      const { errors, warnings } = judge(schedule);
      const risks = [...errors, ...warnings]
        .filter(threatens)
        .sort((a, b) => threats.indexOf(a.rule) - threats.indexOf(b.rule))
        .map(({ rule, message }) => ({ rule, message }));
      return { id: load.id, version: load.version, risks };
    },
  };
}
