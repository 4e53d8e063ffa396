import { byStart, common, distinct, gap, type Mark, only, SENTENCE_GAP, wordOf } from './scan/marks.ts';
import { share } from './share.ts';

/** The words for one drop into one tank. A list holds several marks where the message repeats or contradicts itself. */
export interface Line {
  /** The same array for all lines at one site. */
  sites: Mark<'site'>[];
  gallons: Mark<'gallons'>[];
  cargo: Mark<'product' | 'tank'>[];
  days: Mark<'day'>[];
  times: Mark<'time'>[];
}

export interface Pairing {
  lines: Line[];
  /** Marks that belong to no line, or to one that cannot be told. */
  loose: Mark[];
  /** Why a second reader doubts the order. */
  objection?: string;
}

const isEach = (mark: Mark) => /^(?:each|ea|apiece)$/.test(wordOf(mark));

/** Leaves out a total that is the sum of the other figures, and a figure that is only said again in brackets. */
function withoutRestated(marks: Mark[], text: string): Mark[] {
  const parts = only(marks, 'site', 'day', 'product', 'tank', 'gallons');
  const figures = only(marks, 'gallons');
  const sum = figures.reduce((all, { gallons }) => all + gallons, 0);
  const restated = parts.filter((mark, at) => {
    const next = parts[at + 1];
    if (mark.kind !== 'gallons') return false;
    if (next?.kind === 'gallons' && next.gallons === mark.gallons)
      return /^ ?\($/.test(text.slice(mark.end, next.start));
    const heads = mark === figures[0] && next?.kind === 'gallons' && parts[at - 1]?.kind !== 'product';
    return (mark.total || heads) && figures.length > 2 && mark.gallons * 2 === sum;
  });
  return marks.filter((mark) => !(restated as Mark[]).includes(mark));
}

/** The marks that go with each site. */
function bySite(marks: Mark[], loose: Mark[]): [Mark<'site'>[], Mark[]][] {
  const sites = only(marks, 'site');
  const items = only(marks, 'gallons', 'product', 'tank');
  const figures = only(marks, 'gallons');
  const [first, last] = [sites[0], sites.at(-1)];
  const straddled = (site: Mark, own: Mark[]) => {
    const before = only(own, 'gallons').findLast(({ start }) => start < site.start);
    const after = only(own, 'gallons').find(({ start }) => start > site.start);
    return before && after && gap(site, after) <= gap(before, site);
  };
  if (!first || !last) return [[sites, items]];
  if (common(sites.map((mark) => mark.sites)).length > 0 || figures.length < 2) {
    const apart =
      sites.some(({ sites }) => sites.length > 1) &&
      figures.some(({ start }) => start < first.start) &&
      figures.some(({ start }) => start > last.start);
    if (sites.length === 1 ? straddled(first, items) : apart) loose.push(...sites);
    const each = marks.find(isEach);
    if (!each || figures.length !== 1 || common(sites.map((mark) => mark.sites)).length > 0)
      return [[sites, items]];
    marks.splice(marks.indexOf(each), 1);
    return sites.map((site) => [[site], items]);
  }
  // "Store 0042 (Maple Street)" is one site named twice.
  const groups: Mark<'site'>[][] = [];
  for (const [at, site] of sites.entries()) {
    const previous = sites[at - 1];
    const adjoins = previous && !items.some(({ start }) => start > previous.start && start < site.start);
    if (adjoins && gap(previous, site) === 0 && common([previous.sites, site.sites]).length > 0)
      groups.at(-1)?.push(site);
    else groups.push([site]);
  }
  const anchors = groups.flatMap((group) => group.slice(0, 1));
  const heading =
    items[0]?.kind === 'product' && items[0].start < first.start && (figures[0]?.start ?? 0) > first.start
      ? items.splice(0, 1)
      : [];
  const shares = share(anchors, items);
  if (!shares) return [[sites, items]];
  const served = anchors.flatMap((anchor, at) => (shares[at]?.length ? anchor.sites : []));
  return groups.flatMap((group, at): [Mark<'site'>[], Mark[]][] => {
    const own = shares[at] ?? [];
    if (own.length === 0 && group.every((mark) => mark.sites.some((site) => served.includes(site))))
      return [];
    if (group[0] && straddled(group[0], own)) loose.push(...group);
    return [[group, only(own, 'product').length > 0 ? own : [...heading, ...own]]];
  });
}

function linesAt(sites: Mark<'site'>[], items: Mark[], marks: Mark[]): Line[] {
  const figures = only(items, 'gallons');
  const cargo = only(items, 'product', 'tank');
  const line = (gallons: Line['gallons'], cargo: Line['cargo']): Line => ({
    sites,
    gallons,
    cargo,
    days: [],
    times: [],
  });
  const shares = figures.length > 0 ? share(figures, cargo) : undefined;
  if (!shares) return [line(figures, cargo)];
  const products = only(cargo, 'product');
  return figures.flatMap((figure, at) => {
    const own = shares[at] ?? [];
    const tanks = only(own, 'tank');
    const each = marks.find((mark) => isEach(mark) && mark.sentence === figure.sentence);
    if (each && (tanks.length > 1 || (tanks.length === 0 && own.length > 1))) {
      marks.splice(marks.indexOf(each), 1);
      if (tanks.length === 0) return own.map((product) => line([figure], [product]));
      return tanks.map((tank) => line([figure], [tank, ...only(own, 'product')]));
    }
    // In "regular: tank 1 4000, tank 2 4500" the product heads both lines.
    const heads =
      products.length === 1 && products[0] === items[0] && (own.length === 0 || items[1]?.kind === 'tank');
    return [line([figure], heads ? distinct([...products, ...own]) : own)];
  });
}

const marksOf = ({ sites, gallons, cargo }: Line): Mark[] => [...sites, ...gallons, ...cargo].sort(byStart);

/** Whether a day or a time was said of all these lines, and not only of the site beside it. */
function coversAll(when: Mark, lines: Line[], marks: Mark[]): boolean {
  const own = lines
    .flatMap((line) =>
      marksOf({ ...line, cargo: line.cargo.filter(({ start }) => start > (line.gallons[0]?.start ?? 0)) }),
    )
    .sort(byStart);
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last || distinct(lines.map(({ sites }) => sites)).length === 1 || when.start < first.start)
    return true;
  if (marks.some((mark) => mark.sentence === when.sentence && /^(?:both|all)$/.test(wordOf(mark))))
    return true;
  const widest = Math.max(...own.map((mark, at) => gap(own[at - 1] ?? mark, mark)));
  return when.start > last.start && (widest < SENTENCE_GAP || gap(last, when) >= widest);
}

function nearest(when: Mark, lines: Line[]): Line[] {
  const distance = (line: Line) =>
    Math.min(...marksOf(line).map((mark) => gap(mark, when) * 2 + (mark.start > when.start ? 1 : 0)));
  const closest = lines.toSorted((a, b) => distance(a) - distance(b))[0];
  return lines.filter(({ sites }) => sites === closest?.sites);
}

/** "Tuesday, June 8" and "tomorrow (Tuesday)" each name one day. */
function dayGroups(marks: Mark[]): Mark<'day'>[][] {
  const groups: Mark<'day'>[][] = [];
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

function giveDays(lines: Line[], marks: Mark[]): void {
  const groups = dayGroups(marks);
  const figures = distinct(lines.flatMap(({ gallons }) => gallons));
  const linesOf = (own: Mark[]) => lines.filter(({ gallons }) => gallons.some((mark) => own.includes(mark)));
  const siteOf = (mark: Mark) => linesOf([mark])[0]?.sites;
  const daysHead = only(marks, 'day', 'site', 'gallons')[0]?.kind === 'day';
  const changesSite = (a: Mark, b: Mark) => !daysHead && a.kind === b.kind && siteOf(a) !== siteOf(b);
  const anchors = groups.flatMap((group) => group.slice(0, 1));
  const shares = share(anchors, figures, (a, b) => gap(a, b) + (changesSite(a, b) ? 0.5 : 0));
  for (const [at, group] of groups.entries()) {
    const own = linesOf(shares?.[at] ?? []);
    const [day] = group;
    // A day with no line of its own is said of all, and must then agree with theirs.
    const meant = own.length === 0 || !day ? lines : coversAll(day, own, marks) ? own : nearest(day, own);
    for (const line of meant) line.days.push(...group);
  }
}

function giveTimes(lines: Line[], marks: Mark[]): void {
  for (const time of only(marks, 'time')) {
    const closeness = (line: Line) =>
      Math.min(...[...marksOf(line), ...line.days].map((mark) => gap(mark, time)));
    const closest = Math.min(...lines.map(closeness));
    const near = lines.filter((line) => closeness(line) === closest);
    const days = near.flatMap((line) => line.days);
    const sameDay = lines.filter(
      (line) => near.includes(line) || line.days.some((day) => days.includes(day)),
    );
    const alone = only(marks, 'time').length === 1 && coversAll(time, sameDay, marks);
    const sameSite = sameDay.filter(
      (line) =>
        near.some(({ sites, times }) => sites === line.sites && times.length === 0) &&
        line.times.length === 0,
    );
    for (const line of alone
      ? sameDay
      : distinct([...near, ...(only(marks, 'time').length === 1 ? sameSite : [])]))
      line.times.push(time);
  }
}

/** Sorts the marks of an order into lines, by where they stand. */
export function pair(order: Mark[], text: string): Pairing {
  const marks = withoutRestated(order, text);
  const loose: Mark[] = [];
  const lines = bySite(marks, loose).flatMap(([sites, items]) => linesAt(sites, items, marks));
  giveDays(lines, marks);
  giveTimes(lines, marks);
  const figures = only(marks, 'gallons');
  const totals = figures.filter(({ total }) => total && lines.length > 1);
  return { lines, loose: [...loose, ...totals, ...marks.filter(isEach)] };
}
