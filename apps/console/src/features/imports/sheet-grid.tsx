import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type CellError,
  IGNORED,
  type ImportKind,
  type SheetReading,
  type SheetRow,
  type Table,
  withField,
} from '@ullage/contract/imports';
import { figure } from '@ullage/dispatch/words';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { api } from '../../api/api.ts';
import { toast } from '../../ui/toasts.tsx';
import { GridRow } from './grid-row.tsx';
import { groupedBy, type RowView } from './outcomes.ts';
import { faultKey } from './row-findings.tsx';
import type { Job } from './use-job.ts';
import { type Filter, filters, useShownRows } from './use-shown-rows.ts';

const ROW_HEIGHT = 33;

interface SheetGridProps {
  kind: ImportKind;
  table: Table;
  views: Map<number, RowView>;
  fields?: SheetReading['fields'];
  saved: Job['saved'];
  isChecking: boolean;
  isBusy: boolean;
  options: ReactNode;
  edit: (edited: (table: Table) => Table) => void;
}

/** Wide enough for the first rows. It does not follow what is typed later, which would move the columns. */
const widthOf = (rows: SheetRow[], column: number) =>
  Math.min(
    220,
    Math.max(96, ...rows.slice(0, 200).map(({ cells }) => (cells[column]?.length ?? 0) * 7 + 22)),
  );

/** The sheet's rows, editable. Only those in view are in the page, so 30,000 scroll like 30. */
export function SheetGrid({
  kind,
  table,
  views,
  fields = [],
  saved,
  isChecking,
  isBusy,
  options,
  edit,
}: SheetGridProps) {
  const { columns } = table;
  const { shown, filter, setFilter } = useShownRows(table.rows, views, saved);
  const [firstRows] = useState(table.rows);
  const widths = useMemo(() => columns.map((_, at) => widthOf(firstRows, at)), [columns, firstRows]);
  const { faults, counts } = useMemo(() => {
    const all = [...views.values()];
    const errors = all.flatMap(({ findings }) => findings.filter(({ extra }) => extra?.candidates));
    const counts = Object.entries(filters).map(
      ([name, test]) => [name as Filter, all.filter(test).length] as const,
    );
    return { faults: groupedBy(errors as CellError[], faultKey), counts };
  }, [views]);

  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const inView = virtualizer.getVirtualItems();
  const padding = {
    '--above': `${inView[0]?.start ?? 0}px`,
    paddingBottom: virtualizer.getTotalSize() - (inView.at(-1)?.end ?? 0),
  };

  function match(column: number, field: string) {
    edit((table) => withField(table, column, field));
    api
      .rememberColumns({ kind, columns: withField(table, column, field).columns })
      .catch(() => toast('This choice holds for this sheet, but could not be kept for the next.'));
  }

  return (
    <>
      <div className="toolbar">
        <fieldset className="tabs" aria-label="Rows to show">
          {counts.map(([name, amount], at) => (
            <button key={name} type="button" aria-pressed={name === filter} onClick={() => setFilter(name)}>
              {name} <span className="count">{figure(at === 0 ? table.rows.length : amount)}</span>
            </button>
          ))}
        </fieldset>
        {options}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: rows that are in have no input to scroll to */}
      <div className="sheet-grid" ref={scroller} inert={isBusy} tabIndex={0}>
        <div style={padding}>
          <table className="table" aria-label={saved ? 'Results' : 'Rows'} aria-busy={isChecking}>
            <thead>
              <tr>
                <th className="number" style={{ width: 60 }}>
                  Row
                </th>
                <th style={{ width: 156 }}>Outcome</th>
                {columns.map(({ header, field }, at) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: a column is its position
                  <th key={at} style={{ width: widths[at] }}>
                    <div className="truncate">{header || `Column ${at + 1}`}</div>
                    <select
                      aria-label={`What ${header || `column ${at + 1}`} holds`}
                      value={field ?? ''}
                      onChange={({ target }) => match(at, target.value)}
                    >
                      {!field && <option value="">Not matched</option>}
                      <option value={IGNORED}>Ignore</option>
                      {fields.map((choice) => (
                        <option key={choice.field} value={choice.field}>
                          {choice.label}
                        </option>
                      ))}
                    </select>
                  </th>
                ))}
                <th style={{ width: 36 }}>
                  <span className="visually-hidden">Remove</span>
                </th>
              </tr>
            </thead>
            {inView.map(({ index }) => {
              const row = shown[index] as SheetRow;
              return (
                <GridRow
                  key={row.row}
                  {...{ kind, row, index, columns, faults, edit }}
                  view={views.get(row.row)}
                  isSent={Boolean(saved)}
                  measure={virtualizer.measureElement}
                />
              );
            })}
          </table>
        </div>
      </div>
    </>
  );
}
