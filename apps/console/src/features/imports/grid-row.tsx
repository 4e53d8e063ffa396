import { isError } from '@ullage/contract/findings';
import {
  type CellError,
  IGNORED,
  type ImportKind,
  type SheetColumn,
  type SheetRow,
  type Table,
} from '@ullage/contract/imports';
import { X } from 'lucide-react';
import { type KeyboardEvent, memo } from 'react';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toasts.tsx';
import { OutcomeCell } from './outcome-cell.tsx';
import { isIn, type RowView } from './outcomes.ts';
import { findingId, RowFindings } from './row-findings.tsx';
import { withCells } from './table-edits.ts';

interface GridRowProps {
  kind: ImportKind;
  row: SheetRow;
  index: number;
  columns: SheetColumn[];
  view?: RowView;
  faults: Map<string, CellError[]>;
  isSent: boolean;
  edit: (edited: (table: Table) => Table) => void;
  measure: (element: HTMLElement | null) => void;
}

/** Enter and the arrows move within a column, as in a spreadsheet. */
function moveInColumn(event: KeyboardEvent<HTMLInputElement>, column: number) {
  if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
  event.preventDefault();
  const row = event.currentTarget.closest('tbody');
  const next = event.key === 'ArrowUp' ? row?.previousElementSibling : row?.nextElementSibling;
  next?.querySelectorAll('input')[column]?.focus();
}

export const GridRow = memo(function GridRow(props: GridRowProps) {
  const { kind, row: sheetRow, index, columns, view, faults, isSent, edit, measure } = props;
  const { row, cells } = sheetRow;
  const { outcome, findings = [] } = view ?? {};
  const isLocked = isSent && outcome && isIn(outcome);

  function remove() {
    edit((table) => ({ ...table, rows: table.rows.filter((other) => other.row !== row) }));
    const restore = (table: Table) => ({
      ...table,
      rows: [...table.rows, sheetRow].sort((a, b) => a.row - b.row),
    });
    toast(`Row ${row} is left out.`, { label: 'Undo', run: () => edit(restore) });
  }

  return (
    <tbody ref={measure} data-index={index}>
      <tr>
        <th scope="row" className="number muted">
          {row}
        </th>
        <OutcomeCell {...{ kind, row, outcome, isSent }} />
        {columns.map(({ header, field }, at) => {
          const own = findings.flatMap((found, position) => (found.column === at ? { found, position } : []));
          const text = cells[at] ?? '';
          const spelled = view?.spelled.get(at);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a column is its position
            <td key={at} className={!field || field === IGNORED ? 'cell muted' : 'cell'}>
              {isLocked ? (
                <div className="truncate">{text}</div>
              ) : (
                <input
                  aria-label={`${header || `Column ${at + 1}`}, row ${row}`}
                  aria-invalid={own.some(({ found }) => isError(found)) || undefined}
                  aria-describedby={
                    own.map(({ position }) => findingId(row, position)).join(' ') || undefined
                  }
                  data-warned={own.length > 0 || undefined}
                  autoComplete="off"
                  spellCheck={false}
                  value={text.replaceAll('\n', ' ')}
                  onChange={({ target: { value } }) =>
                    edit((table) => withCells(table, [row], at, () => value))
                  }
                  onKeyDown={(event) => moveInColumn(event, at)}
                />
              )}
              {spelled && <small className="truncate muted">{spelled}</small>}
            </td>
          );
        })}
        <td className="cell">
          {!isLocked && (
            <Button small variant="ghost" icon={X} aria-label={`Leave out row ${row}`} onClick={remove} />
          )}
        </td>
      </tr>
      {findings.length > 0 && <RowFindings {...{ findings, columns, faults, edit }} />}
    </tbody>
  );
});
