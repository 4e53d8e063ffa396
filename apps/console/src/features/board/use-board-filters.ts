import { date } from '@ullage/contract/fields';
import { type Load, type Status, statuses } from '@ullage/contract/loads';
import { dateIn } from '@ullage/dispatch/time';
import { fold } from '@ullage/dispatch/words';
import { useMemo } from 'react';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import { useSession } from '../account/session.ts';

export interface BoardFilters {
  today: string;
  day: string;
  status?: Status;
  q: string;
  /** The search covers every day. */
  everyDay: boolean;
}

/** The board's address with some of its query changed. An empty value takes that part out. */
export function boardUrl(changes: Record<string, string | undefined>): string {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  return query.size > 0 ? `/?${query}` : '/';
}

export function useBoardFilters(): BoardFilters {
  const query = new URLSearchParams(useLocationProperty(() => location.search));
  const today = dateIn(Date.now(), useSession().organization.timezone);
  const q = query.get('q') ?? '';
  return {
    today,
    day: date.safeParse(query.get('day')).data ?? today,
    status: statuses.find((status) => status === query.get('status')),
    q,
    everyDay: query.has('everywhere') && q.trim() !== '',
  };
}

/** The numbers of the selected loads. They live in the fragment, which may be longer than a request line. */
export function useSelection(): [Set<string>, (numbers: Iterable<string>) => void] {
  const fragment = useLocationProperty(() => location.hash);
  const selected = useMemo(() => new Set(fragment.slice(1).split(',').filter(Boolean)), [fragment]);
  return [selected, select];
}

function select(numbers: Iterable<string>) {
  const list = [...numbers].join(',');
  navigate(boardUrl({}) + (list && `#${list}`), { replace: true });
}

const searchTexts = new WeakMap<Load, string>();

function searchTextOf(load: Load): string {
  const known = searchTexts.get(load);
  if (known) return known;
  const sites = load.assignments.flatMap(({ site_name, site_code }) => [site_name, site_code]);
  const { number, reference, bol, driver_name, trailer_code, terminal_name } = load;
  const text = fold(
    [number, reference, bol?.number, driver_name, trailer_code, terminal_name, ...sites].join(' '),
  );
  searchTexts.set(load, text);
  return text;
}

export function matching(loads: Load[], q: string): Load[] {
  if (!q) return loads;
  const words = fold(q).split(' ');
  return loads.filter((load) => words.every((word) => searchTextOf(load).includes(word)));
}
