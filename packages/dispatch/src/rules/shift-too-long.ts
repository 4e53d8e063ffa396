import { HOUR, type Span } from '../time.ts';
import { shiftReach } from '../trip.ts';
import { durationWords, timeWords } from '../words.ts';
import type { Rule } from './rule.ts';

export const shiftTooLong: Rule = ({ plan, trip, schedule, thresholds }) => {
  if (!trip || !plan.driver || plan.startAt === undefined) return [];
  const rest = thresholds.rest_hours * HOUR;
  const others = schedule.trips(plan.driver.id, shiftReach(trip, thresholds), plan.loadId);
  const shift: Span = { start: trip.start, end: trip.end };
  for (const other of [...others, ...others.toReversed()]) {
    if (other.start - shift.end >= rest || shift.start - other.end >= rest) continue;
    shift.start = Math.min(shift.start, other.start);
    shift.end = Math.max(shift.end, other.end);
  }
  const longest = thresholds.max_shift_hours * HOUR;
  if (shift.end - shift.start <= longest) return [];
  return [
    {
      rule: 'shift_too_long',
      field: 'driver_id',
      message: `${plan.driver.name} would work ${durationWords(shift.end - shift.start)} from ${timeWords(shift.start, plan.zone)} without ${durationWords(rest)} off. The limit is ${durationWords(longest)}.`,
    },
  ];
};
