import { HOUR } from '../time.ts';
import { shiftOf } from '../trip.ts';
import { durationWords, timeWords } from '../words.ts';
import type { Rule } from './rule.ts';

export const shiftTooLong: Rule = ({ plan, trip, schedule, thresholds }) => {
  if (!trip || !plan.driver || plan.startAt === undefined) return [];
  const rest = thresholds.rest_hours * HOUR;
  const shift = shiftOf(plan.driver.id, trip, schedule, thresholds, plan.loadId);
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
