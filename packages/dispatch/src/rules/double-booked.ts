import { nameOf } from '@ullage/contract/records';
import { crewOf } from '../plan.ts';
import { timeWords } from '../words.ts';
import { freeStart } from './fixes.ts';
import type { Rule } from './rule.ts';

export const doubleBooked: Rule = (judged) => {
  const { plan, trip, schedule } = judged;
  if (!trip || plan.startAt === undefined) return [];
  return crewOf(plan).flatMap(([field, record]) => {
    const [other] = schedule.trips(record.id, trip, plan.loadId);
    if (!other) return [];
    return {
      rule: 'double_booked',
      field,
      message: `${nameOf(record)} is on ${other.number} from ${timeWords(other.start, plan.zone)} to ${timeWords(other.end, plan.zone)}.`,
      extra: { load_id: other.load_id, number: other.number },
      fix: freeStart(judged),
    };
  });
};
