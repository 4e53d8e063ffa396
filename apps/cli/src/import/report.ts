import type { Finding } from '@ullage/contract/findings';
import type { Cell, ImportResult, SheetItem, SheetReading } from '@ullage/contract/imports';
import { figure } from '@ullage/dispatch/words';
import type { Imported } from './import-sheet.ts';

type Placed = Partial<Cell> & Pick<Finding, 'message' | 'hint'>;
type Line = Placed & { level: 'error' | 'warning' };

/** Text from a sheet must not steer the terminal. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, ' ');

const linesOf = ({ errors, warnings }: SheetItem): Line[] => [
  ...errors.map((error) => ({ ...error, level: 'error' as const })),
  ...warnings.map((warning) => ({ ...warning, level: 'warning' as const })),
];

function tableOf({ table: { columns } }: SheetReading, lines: Line[]): string[] {
  if (lines.length === 0) return [];
  const cells = lines
    .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
    .map(({ row, column, level, message, hint }) => [
      String(row ?? ''),
      columns[column ?? -1]?.header ?? '',
      level,
      `${message} ${hint ?? ''}`,
    ]);
  const rows = [['Row', 'Column', 'Kind', 'Problem'], ...cells];
  const widths = [0, 1, 2].map((at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  return [
    ...rows.map((row) =>
      row
        .map((cell, at) => cell.padEnd(widths[at] ?? 0))
        .join('  ')
        .trimEnd(),
    ),
    '',
  ];
}

const counts = (amounts: Record<string, number>) =>
  Object.entries(amounts)
    .flatMap(([words, amount]) => (amount > 0 ? `${figure(amount)} ${words}` : []))
    .join(', ');

function dryRunLines(reading: SheetReading): string[] {
  const { kind, items } = reading;
  const stateOf = ({ errors, warnings, existing, repeats, action }: SheetItem) => {
    if (errors.length > 0) return 'with errors';
    if (repeats) return 'repeated';
    if (existing || action === 'keep') return 'already in';
    return warnings.length > 0 ? 'with warnings' : `to ${action ?? 'create'}`;
  };
  const states = ['to create', 'to update', 'already in', 'repeated', 'with warnings', 'with errors'];
  const amounts = states.map((state) => [state, items.filter((item) => stateOf(item) === state).length]);
  return [
    ...tableOf(reading, items.flatMap(linesOf)),
    `Dry run: nothing was written. Of ${figure(items.length)} ${kind}: ${counts(Object.fromEntries(amounts))}.`,
  ];
}

function resultLines(reading: SheetReading, result: ImportResult): string[] {
  const { success_count, total_count, created, updated, existing, errors } = result;
  const unacknowledged = errors.filter(({ kind }) => kind === 'WARNINGS_UNACKNOWLEDGED');
  const failed = new Map(errors.map((failure) => [failure.index, failure]));
  // Warnings that were acknowledged unseen are shown too.
  const lines = reading.items.flatMap((item, index): Line[] => {
    const [failure, known] = [failed.get(index), linesOf(item)];
    const isExplained = item.errors[0] || (item.warnings[0] && failure?.kind === 'WARNINGS_UNACKNOWLEDGED');
    return failure && !isExplained ? [{ ...failure, level: 'error' }, ...known] : known;
  });
  const amounts = {
    created: created.length,
    updated: updated.length,
    'already in': existing.length,
    'not imported': errors.length,
  };
  return [
    ...tableOf(reading, lines),
    `${figure(success_count)} of ${figure(total_count)} ${reading.kind} are in: ${counts(amounts)}.`,
    ...(unacknowledged[0]
      ? [`To accept the warnings of ${figure(unacknowledged.length)} of them, add --acknowledge-warnings.`]
      : []),
    ...(errors[0] ? ['Mend the sheet and import it again: what is in will not be doubled.'] : []),
  ];
}

/** What was passed over or settled in reading. */
export const notesOf = ({ reading }: Imported): string[] =>
  [
    ...(reading.looks_like ? [`This looks like a sheet of ${reading.looks_like.kind}.`] : []),
    ...reading.passed_over,
    ...reading.notes,
  ].map(printable);

export const textOf = ({ reading, result }: Imported): string =>
  (result ? resultLines(reading, result) : dryRunLines(reading)).map(printable).join('\n');

/** The bulk result or, for a dry run, each item's findings, beside the drafts if they are loads. */
export function jsonOf({ reading: { kind, items }, result }: Imported): object {
  if (result) return result;
  const results = items.map(({ rows, errors, warnings, existing, action }, index) => ({
    index,
    rows,
    errors,
    warnings,
    existing,
    action,
  }));
  return kind === 'loads' ? { loads: items.map(({ load }) => load), results } : { results };
}

export const isSuccess = ({ reading, result }: Imported): boolean =>
  result ? result.errors.length === 0 : reading.items.every(({ errors }) => errors.length === 0);
