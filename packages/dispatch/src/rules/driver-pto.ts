import { dateIn } from '../time.ts';
import { dayWords } from '../words.ts';
import type { Rule } from './rule.ts';

export const driverPto: Rule = ({ plan: { driver }, duty, catalog }) => {
  if (!duty || !driver?.time_off.length) return [];
  const { timezone } = catalog.organization;
  const [first, last] = [dateIn(duty.start, timezone), dateIn(duty.end - 1, timezone)];
  const off = driver.time_off.find(({ from, to }) => from <= last && first <= to);
  if (!off) return [];
  const days =
    off.from === off.to
      ? `on ${dayWords(off.from)}`
      : `from ${dayWords(off.from)} through ${dayWords(off.to)}`;
  return [{ rule: 'driver_pto', field: 'driver_id', message: `${driver.name} is off ${days}.`, extra: off }];
};
