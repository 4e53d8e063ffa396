import type { DateOrder, Table } from '@ullage/contract/imports';
import { orderOf } from './dates.ts';

const DATE_FIELDS = /^(date|end_date|window.*|start_at|read_at|.*_expires|test_due|time_off)$/;

export interface ColumnOrder {
  order: DateOrder;
  /** For a column that holds both orders: a date that proves each. */
  clash?: string;
}

const orderWords: Record<DateOrder, string> = { day_first: 'day first', month_first: 'month first' };

/**
 * How each column writes its dates. One date that can be read only one way settles its column, then the
 * columns that have none. Failing that, dates with dots are day first, and others in the US order.
 */
export function dateOrders({ columns, rows, date_order }: Table): { orders: ColumnOrder[]; notes: string[] } {
  const proofs = columns.map(({ field }, at) => {
    const found = new Map<ReturnType<typeof orderOf>, string>();
    for (const { row, cells } of DATE_FIELDS.test(field ?? '') ? rows : []) {
      for (const date of cells[at]?.match(/(?<![\d/.-])\d\d?[-/.] ?\d\d?[-/.] ?\d{2,4}/g) ?? []) {
        const order = orderOf(date);
        if (order && !found.has(order)) found.set(order, `${date} in row ${row}`);
      }
    }
    return found;
  });
  const provenBy = (...among: typeof proofs) =>
    among.flatMap((found) => [...found.keys()]).find((key) => key === 'day_first' || key === 'month_first');
  const proven = date_order ?? provenBy(...proofs);
  const usual = proven ?? (proofs.some((found) => found.has('dotted')) ? 'day_first' : 'month_first');

  const orders = proofs.map((found) => ({
    order: date_order ?? provenBy(found) ?? usual,
    clash:
      !date_order && found.has('day_first') && found.has('month_first')
        ? `${found.get('day_first')} and ${found.get('month_first')}`
        : undefined,
  }));
  const [open] = proofs.flatMap((found) => found.get('either') ?? found.get('dotted') ?? []);
  const note = `No date settles the order of day and month, so ${open} and its like are read ${orderWords[usual]}.`;
  return { orders, notes: open && !proven ? [note] : [] };
}
