import { dateIn } from '../time.ts';
import { otherTrailer } from './fixes.ts';
import type { Rule } from './rule.ts';

export const trailerTestOverdue: Rule = (judged) => {
  const { plan, duty, catalog } = judged;
  const due = plan.trailer?.test_due;
  if (!due || !duty) return [];
  const loading = dateIn(duty.start, catalog.organization.timezone);
  if (loading <= due) return [];
  return [
    {
      kind: 'VALIDATION',
      rule: 'trailer_test_overdue',
      field: 'trailer_id',
      message: `The test of trailer ${plan.trailer?.code} is due by ${due}, and it would load on ${loading}.`,
      fix: otherTrailer(judged),
    },
  ];
};
