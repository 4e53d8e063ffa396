import type { SheetRow } from '@ullage/contract/imports';
import { useMemo, useState } from 'react';
import { isIn, type RowView } from './outcomes.ts';

export const filters = {
  'All rows': () => true,
  Errors: (view) => view?.outcome?.state === 'failed',
  Warnings: (view) => Boolean(view?.outcome && !isIn(view.outcome) && view.outcome.item.warnings[0]),
  'Already in': (view) => view?.outcome?.state === 'existing',
} satisfies Record<string, (view?: RowView) => boolean>;
export type Filter = keyof typeof filters;

/**
 * The rows under a filter, with failures first once there is a result. Which rows, and in what order, is
 * settled when the filter or the result changes, so that a row stays under the hand that is mending it.
 */
export function useShownRows(rows: SheetRow[], views: Map<number, RowView>, result: object | undefined) {
  const isRead = views.size > 0;
  const settle = (filter: Filter) => {
    const rank = (row: number) => {
      const outcome = views.get(row)?.outcome;
      return result && (!outcome || isIn(outcome)) ? 1 : 0;
    };
    const numbers = rows.map(({ row }) => row).filter((row) => filters[filter](views.get(row)));
    return { filter, result, isRead, numbers: numbers.sort((a, b) => rank(a) - rank(b)) };
  };
  const [settled, setSettled] = useState(() => settle('All rows'));
  if (settled.result !== result || settled.isRead !== isRead) setSettled(settle('All rows'));

  const shown = useMemo(() => {
    const byNumber = new Map(rows.map((row) => [row.row, row]));
    return settled.numbers.flatMap((number) => byNumber.get(number) ?? []);
  }, [rows, settled]);
  return { shown, filter: settled.filter, setFilter: (filter: Filter) => setSettled(settle(filter)) };
}
