import { byStart, distinct, gap, type Mark, only, SENTENCE_GAP, wordOf } from '../scan/marks.ts';
import type { Line } from './line.ts';
import { share } from './share.ts';

/** A product that comes first may head several lines, so it does not show where one stands. */
const marksOf = ({ sites, gallons, cargo }: Line): Mark[] => [
  ...sites,
  ...gallons,
  ...cargo.filter(({ start }) => start > (gallons[0]?.start ?? 0)),
];

/** Whether a day or a time was said of all these lines, and not only of the site beside it. */
function coversAll(when: Mark, lines: Line[], marks: Mark[]): boolean {
  const own = distinct(lines.flatMap(marksOf)).sort(byStart);
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last || when.start < first.start || lines.every(({ sites }) => sites === lines[0]?.sites))
    return true;
  if (marks.some((mark) => mark.sentence === when.sentence && /^(?:both|all)$/.test(wordOf(mark))))
    return true;
  const widest = Math.max(...own.map((mark, at) => gap(own[at - 1] ?? mark, mark)));
  return when.start > last.start && (widest < SENTENCE_GAP || gap(last, when) >= widest);
}

function closest(lines: Line[], distance: (line: Line) => number): Line[] {
  const distances = lines.map(distance);
  const least = Math.min(...distances);
  return lines.filter((_, at) => distances[at] === least);
}

const atSitesOf = (some: Line[], lines: Line[]) =>
  lines.filter((line) => some.some(({ sites }) => sites === line.sites));

/** "Tuesday, June 8" and "tomorrow (Tuesday)" each name one day. */
function dayGroups(marks: Mark[]): [Mark<'day'>, ...Mark<'day'>[]][] {
  const groups: ReturnType<typeof dayGroups> = [];
  const parts = only(marks, 'day', 'gallons', 'site');
  for (const [at, mark] of parts.entries()) {
    const previous = parts[at - 1];
    if (mark.kind !== 'day') continue;
    if (previous?.kind === 'day' && previous.form !== mark.form && gap(previous, mark) < SENTENCE_GAP)
      groups.at(-1)?.push(mark);
    else groups.push([mark]);
  }
  return groups;
}

export function giveDays(lines: Line[], marks: Mark[]): void {
  const groups = dayGroups(marks);
  const siteOf = new Map<Mark, unknown>(
    lines.flatMap(({ gallons, sites }) => gallons.map((mark) => [mark, sites])),
  );
  // Unless days head the message, a change of site is the likelier place for a change of day.
  const daysHead = only(marks, 'day', 'site', 'gallons')[0]?.kind === 'day';
  const changesSite = (a: Mark, b: Mark) => !daysHead && a.kind === b.kind && siteOf.get(a) !== siteOf.get(b);
  const shares = share(
    groups.map(([day]) => day),
    [...siteOf.keys()],
    (a, b) => gap(a, b) + (changesSite(a, b) ? 0.5 : 0),
  );
  for (const [at, group] of groups.entries()) {
    const [day] = group;
    const own = lines.filter(({ gallons }) => gallons.some((mark) => shares?.[at]?.includes(mark)));
    const distance = (line: Line) =>
      Math.min(...marksOf(line).map((mark) => gap(mark, day) + (mark.start > day.start ? 0.5 : 0)));
    const meant = coversAll(day, own, marks) ? own : atSitesOf(closest(own, distance).slice(-1), own);
    // A day with no line of its own is said of all, and must then agree with theirs.
    for (const line of own.length > 0 ? meant : lines) line.days.push(...group);
  }
}

export function giveTimes(lines: Line[], marks: Mark[]): void {
  const times = only(marks, 'time');
  for (const time of times) {
    const near = closest(lines, (line) =>
      Math.min(...[...marksOf(line), ...line.days].map((mark) => gap(mark, time))),
    );
    const days = new Set(near.flatMap((line) => line.days));
    const sameDay = lines.filter((line) => near.includes(line) || line.days.some((day) => days.has(day)));
    for (const line of times.length === 1 && coversAll(time, sameDay, marks) ? sameDay : near)
      line.times.push(time);
  }
}
