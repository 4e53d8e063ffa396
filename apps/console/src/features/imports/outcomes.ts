import type { CellError, CellWarning, SheetItem, SheetReading } from '@ullage/contract/imports';
import type { Job, Saved } from './use-job.ts';

/** `warned`: it has a warning that nobody has accepted. */
export type State = 'failed' | 'warned' | 'ready' | Saved['outcome'];

export interface Outcome {
  item: SheetItem;
  state: State;
  saved?: Pick<Saved, 'id' | 'number'>;
}

/** What the grid shows for one row. A row that was passed over has no outcome. */
export interface RowView {
  outcome?: Outcome;
  findings: (CellError | CellWarning)[];
  spelled: Map<number, string>;
}

/** Accepting a warning covers those very words: if its numbers change, it is asked about again. */
export const warningId = ({ row, rule, message }: Pick<CellWarning, 'row' | 'rule' | 'message'>): string =>
  `${row} ${rule} ${message}`;

export const isIn = ({ state }: Outcome): boolean => !['failed', 'warned', 'ready'].includes(state);

export function outcomesOf(items: SheetItem[], saved: Job['saved'], accepted: Job['accepted']): Outcome[] {
  return items.map((item) => {
    const done = item.rows.every((row) => saved?.has(row)) && saved?.get(item.rows[0] ?? 0);
    if (done) return { item, state: done.outcome, saved: done };
    if (item.existing || item.action === 'keep') return { item, state: 'existing', saved: item.existing };
    if (item.errors.length > 0) return { item, state: 'failed' };
    const isAccepted = item.warnings.every((warning) => accepted.has(warningId(warning)));
    return { item, state: isAccepted ? 'ready' : 'warned' };
  });
}

export function viewsOf(outcomes: Outcome[], spelled: SheetReading['spelled']): Map<number, RowView> {
  const views = new Map<number, RowView>();
  for (const outcome of outcomes) {
    const { rows, errors, warnings } = outcome.item;
    for (const row of rows) views.set(row, { outcome, findings: [], spelled: new Map() });
    if (!isIn(outcome))
      for (const found of [...errors, ...warnings]) views.get(found.row)?.findings.push(found);
  }
  for (const { row, column, text } of spelled) views.get(row)?.spelled.set(column, text);
  return views;
}

/** Groups findings, or anything else, in the order of their first appearance. */
export function groupedBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}
