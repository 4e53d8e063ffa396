import type { Load } from '@ullage/contract/loads';
import { fold } from '@ullage/dispatch/words';
import { productsOf } from '../loads/load-words.ts';

const searchTexts = new WeakMap<Load, string>();

function searchTextOf(load: Load): string {
  const known = searchTexts.get(load);
  if (known) return known;
  const sites = load.assignments.flatMap(({ site_name, site_code }) => [site_name, site_code]);
  const { number, reference, bol, driver_name, trailer_code, tractor_code, terminal_name } = load;
  const text = fold(
    [
      number,
      reference,
      bol?.number,
      driver_name,
      trailer_code,
      tractor_code,
      terminal_name,
      productsOf(load),
      ...sites,
    ].join(' '),
  );
  searchTexts.set(load, text);
  return text;
}

/** Does the slow part of a first search ahead of it. */
export function prepareSearch(loads: Load[]): void {
  for (const load of loads) searchTextOf(load);
}

export function matching(loads: Load[], q: string): Load[] {
  if (!q) return loads;
  const words = fold(q).split(' ');
  return loads.filter((load) => words.every((word) => searchTextOf(load).includes(word)));
}
