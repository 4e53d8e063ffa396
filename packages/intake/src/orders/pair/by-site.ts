import { common, gap, has, type Mark, only } from '../scan/marks.ts';
import { isEach } from './line.ts';
import { share } from './share.ts';

/** The gallons, products and tanks that go with one site. */
export interface Visit {
  sites: Mark<'site'>[];
  items: Mark[];
  /** The message does not show that all of them are for this site. */
  doubtful?: boolean;
}

const agree = (sites: Mark<'site'>[]) => common(sites.map((mark) => mark.sites)).length > 0;

/** In "5000 regular, and Harbor needs 3000 diesel" the first gallons are for some other place. */
function straddles([site]: Mark[], items: Mark[]): boolean {
  if (!site) return false;
  const before = only(items, 'gallons').findLast(({ start }) => start < site.start);
  const after = only(items, 'gallons').find(({ start }) => start > site.start);
  return before !== undefined && after !== undefined && gap(site, after) <= gap(before, site);
}

/** "Store 0042 (Maple Street)" is one site named twice. */
function siteGroups(marks: Mark[]): Mark<'site'>[][] {
  const groups: Mark<'site'>[][] = [];
  const parts = only(marks, 'site', 'gallons', 'product', 'tank');
  for (const [at, mark] of parts.entries()) {
    const previous = parts[at - 1];
    if (mark.kind !== 'site') continue;
    if (previous?.kind === 'site' && gap(previous, mark) === 0 && agree([previous, mark]))
      groups.at(-1)?.push(mark);
    else groups.push([mark]);
  }
  return groups;
}

export function bySite(marks: Mark[]): Visit[] {
  const sites = only(marks, 'site');
  const items = only(marks, 'gallons', 'product', 'tank');
  const figures = only(marks, 'gallons');
  const groups = siteGroups(marks);
  // "Maple" beside one figure and "Maple Grove" beside another need not be the same site.
  const isOneSite =
    agree(sites) &&
    (groups.length === 1 ||
      figures.length < 2 ||
      groups.every((group) => common(group.map((mark) => mark.sites)).length === 1));
  if (sites.length === 0 || isOneSite)
    return [{ sites, items, doubtful: groups.length === 1 && straddles(sites, items) }];
  if (figures.length < 2)
    return marks.some(isEach) ? groups.map((sites) => ({ sites, items })) : [{ sites, items }];

  // In "Diesel: Harbor 4000, Route 9 3500" the product heads every site.
  const [first, second] = only(marks, 'site', 'gallons', 'product', 'tank');
  const heading = first?.kind === 'product' && second?.kind === 'site' ? [first] : [];
  const shares = share(
    groups.flatMap((group) => group.slice(0, 1)),
    items.slice(heading.length),
  );
  if (!shares) return [{ sites, items, doubtful: true }];
  const served = groups.filter((_, at) => shares[at]?.length);
  return groups.flatMap((sites, at) => {
    const own = shares[at] ?? [];
    if (own.length === 0 && served.some((other) => agree([...sites, ...other]))) return [];
    return {
      sites,
      items: has(own, 'product') ? own : [...heading, ...own],
      doubtful: straddles(sites, own),
    };
  });
}
