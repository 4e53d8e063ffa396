import { downloadCsv } from '../../ui/files.ts';
import type { Outcome, RowView } from './outcomes.ts';
import { standalone } from './table-edits.ts';
import type { Job } from './use-job.ts';

/** The rows that are not in, under their own headers and with their reasons, to mend and import again. */
export function downloadFailures(
  { kind, table }: Job,
  left: Outcome[],
  views: Map<number, RowView>,
): Promise<void> {
  const rows = standalone(
    table,
    left.flatMap(({ item }) => item.rows),
    views,
  );
  const kept = table.columns.flatMap(({ header }, at) => (header === 'Problem' ? [] : at));
  const problemOf = (row: number) => {
    const { findings = [], outcome } = views.get(row) ?? {};
    const others = outcome?.state === 'ready' ? 'Not sent yet.' : 'Another row of this load has a problem.';
    return `Row ${row}: ${findings.map(({ message }) => message).join(' ') || others}`;
  };
  return downloadCsv(`${kind}-not-imported.csv`, [
    ['Problem', ...kept.map((at) => table.columns[at]?.header)],
    ...rows.map(({ row, cells }) => [
      problemOf(row),
      ...kept.map((at) => cells[at]),
      ...cells.slice(table.columns.length),
    ]),
  ]);
}
