import type { TankClaim } from '../schedule.ts';
import { dateIn, HOUR, overlaps, type Span } from '../time.ts';
import { dayWords, fold, gal, statusWords } from '../words.ts';
import type { Rule } from './rule.ts';

/** Covers the rest of the site's day, even one that a clock change lengthens. */
export const sameDayReach = ({ start, end }: Span): Span => ({
  start: start - 26 * HOUR,
  end: Math.max(end, start + 26 * HOUR),
});

export const possibleDuplicate: Rule = ({ plan, drops, schedule }) =>
  drops.flatMap(({ gallons, lines: [{ path, stop, tank }] }) => {
    const { window, zone } = stop;
    if (!window) return [];
    const near = schedule.drops(tank.id, sameDayReach(window), plan.loadId);
    const sameOrder = ({ reference, day }: TankClaim) =>
      reference !== '' && day === dateIn(window.start, zone) && fold(reference) === fold(plan.reference);
    const sameDrop = near.find((other) => other.ordered === gallons && overlaps(other.window, window));
    const twin = sameDrop ?? near.find(sameOrder);
    if (!twin) return [];
    const what = sameDrop
      ? `${gal(gallons)} for tank ${tank.code} in an overlapping window`
      : `reference ${twin.reference} for tank ${tank.code} on ${dayWords(twin.day)}`;
    return {
      rule: 'possible_duplicate',
      field: `${path}.tank_id`,
      message: `${twin.number} (${statusWords(twin.status)}) already has ${what}.`,
      extra: { load_id: twin.load_id, number: twin.number },
    };
  });
