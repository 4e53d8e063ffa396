import type { Session } from '@ullage/contract/accounts';
import { date } from '@ullage/contract/fields';
import { type Status, statuses } from '@ullage/contract/loads';
import { dateIn } from '@ullage/dispatch/time';
import { useMemo } from 'react';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import { useNow } from '../../ui/use-now.ts';
import { useSession } from '../account/session.ts';

export type View = 'table' | 'timeline';

export interface BoardFilters {
  today: string;
  day: string;
  view: View;
  status?: Status;
  /** Only the loads that are late, at risk or short of paperwork. */
  attention: boolean;
  q: string;
  /** The search covers every day. */
  everyDay: boolean;
}

const LAST_VIEW = 'ullage:view';

/** The board's address with some of its query changed. An empty value takes that part out. */
export function boardUrl(changes: Record<string, string | undefined>): string {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  return query.size > 0 ? `/?${query}` : '/';
}

/** An address that names no view gets the one that was chosen last. */
export function showView(view: View): void {
  localStorage.setItem(LAST_VIEW, view);
  navigate(boardUrl({ view, everywhere: undefined }) + location.hash, { replace: true });
}

/** A load that is begun from a later day's board starts on that day. */
export function newLoadUrl({ organization }: Session, from: Record<string, string> = {}): string {
  const day = date.safeParse(new URLSearchParams(location.search).get('day')).data;
  const later = day && day > dateIn(Date.now(), organization.timezone);
  const query = new URLSearchParams(later ? { ...from, day } : from);
  return query.size > 0 ? `/loads/new?${query}` : '/loads/new';
}

export function useBoardFilters(): BoardFilters {
  const query = new URLSearchParams(useLocationProperty(() => location.search));
  const today = dateIn(useNow(), useSession().organization.timezone);
  const q = query.get('q') ?? '';
  const everyDay = query.has('everywhere') && q.trim() !== '';
  const view = query.get('view') ?? localStorage.getItem(LAST_VIEW);
  return {
    today,
    day: date.safeParse(query.get('day')).data ?? today,
    view: view === 'timeline' && !everyDay ? view : 'table',
    status: statuses.find((status) => status === query.get('status')),
    attention: query.has('attention'),
    q,
    everyDay,
  };
}

/** The numbers of the selected loads. They live in the fragment, which may be longer than a request line. */
export function useSelection(): Set<string> {
  const fragment = useLocationProperty(() => location.hash);
  return useMemo(() => numbersIn(fragment), [fragment]);
}

const numbersIn = (fragment: string) => new Set(fragment.slice(1).split(',').filter(Boolean));

export const selection = (): Set<string> => numbersIn(location.hash);

export function select(numbers: Iterable<string>): void {
  const list = [...numbers].join(',');
  navigate(boardUrl({}) + (list && `#${list}`), { replace: true });
}

/** Adds loads to the selection, or takes them out. By default the first goes the other way, and the rest follow. */
export function tick(loads: { number: string }[], on = !selection().has(loads[0]?.number ?? '')): void {
  const next = selection();
  for (const { number } of loads) next[on ? 'add' : 'delete'](number);
  select(next);
}
