import { dateIn } from '../time.ts';
import type { Rule } from './rule.ts';

export const driverUnqualified: Rule = ({ plan: { driver }, duty, catalog }) => {
  if (!duty || !(driver?.hazmat_expires || driver?.medical_expires)) return [];
  const lastDay = dateIn(duty.end - 1, catalog.organization.timezone);
  const papers = { 'hazmat endorsement': driver.hazmat_expires, 'medical card': driver.medical_expires };
  const expired = Object.entries(papers).filter(([, expires]) => expires && expires < lastDay);
  if (expired.length === 0) return [];
  const what = expired
    .map(([paper, expires]) => `${paper} is valid only through ${expires}`)
    .join(', and the ');
  return [
    {
      kind: 'VALIDATION',
      rule: 'driver_unqualified',
      field: 'driver_id',
      message: `${driver.name}'s ${what}. The trip is on ${lastDay}.`,
      hint: 'Choose another driver, or have an admin enter the renewal.',
    },
  ];
};
