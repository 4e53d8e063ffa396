import { MINUTE } from '../time.ts';
import { startsFor } from '../trip.ts';
import { durationWords, timeWords } from '../words.ts';
import { freeStart } from './fixes.ts';
import type { Rule } from './rule.ts';

export const windowMissed: Rule = (judged) => {
  const { plan, trip, thresholds, now } = judged;
  const timed = plan.startAt !== undefined;
  return plan.stops.flatMap(({ index, path, site, window, zone }) => {
    const arrival = trip?.arrivals[index];
    if (!trip || arrival === undefined || !window || window.end <= Math.max(now, window.start)) return [];
    const late = arrival - window.end;
    const early = window.start - arrival;
    const patience = thresholds.early_minutes * MINUTE;
    // A wait that no later start could avoid is not the dispatcher's slip.
    const avoidable = () => trip.start < (startsFor(plan, thresholds)?.start ?? 0) - patience;
    if (late <= 0 && !(early > patience && avoidable())) return [];
    const miss =
      late > 0
        ? `${durationWords(late)} after its window closes`
        : `${durationWords(early)} before its window opens`;
    return {
      rule: 'window_missed',
      field: `${path}.${late > 0 ? 'window_end' : 'window_start'}`,
      message: `The truck reaches ${site?.name ?? 'the stop'} ${timeWords(arrival, zone)}, ${miss}.`,
      hint: timed ? 'Change the start time or the window.' : 'Change the window or the order of the stops.',
      fix: timed ? freeStart(judged) : undefined,
    };
  });
};
