import { isError } from '@ullage/contract/findings';
import type { Candidate, CellError, CellWarning, SheetColumn, Table } from '@ullage/contract/imports';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { withCandidate, withCells } from './table-edits.ts';

export const findingId = (row: number, position: number): string => `finding-${row}-${position}`;

/** The same for every cell that one choice would mend. */
export const faultKey = ({ column, message }: CellError | CellWarning): string => `${column} ${message}`;

/** A rule's fix can be typed into a cell if it is gallons, or a time that has a column to itself. */
function fitsCell({ fix, field, column }: CellError | CellWarning, columns: SheetColumn[]): boolean {
  if (!fix || fix.field !== field || column === undefined) return false;
  return (
    field.endsWith('quantity') || (!field.endsWith('_id') && field.endsWith(String(columns[column]?.field)))
  );
}

interface RowFindingsProps {
  findings: (CellError | CellWarning)[];
  columns: SheetColumn[];
  faults: Map<string, CellError[]>;
  edit: (edited: (table: Table) => Table) => void;
}

/** Under a row: what is wrong with its cells, and a button for each way to mend it. */
export function RowFindings({ findings, columns, faults, edit }: RowFindingsProps) {
  return (
    <tr className="findings">
      <td />
      <td colSpan={columns.length + 2}>
        {findings.map((found, position) => {
          const { row, column = -1, message, hint, fix, extra } = found;
          const candidates = (extra?.candidates ?? []) as Candidate[];
          const alike = faults.get(faultKey(found)) ?? [];
          return (
            <div key={findingId(row, position)} className="messages">
              <p className={isError(found) ? 'danger' : undefined}>
                {isError(found) ? <CircleAlert /> : <TriangleAlert />}
                {columns[column] && <strong>{columns[column].header}</strong>}
                <span id={findingId(row, position)}>
                  {message} {candidates.length === 0 && hint}
                </span>
              </p>
              {candidates.map((candidate) => (
                <Button
                  key={candidate.label}
                  small
                  onClick={() => edit((table) => withCandidate(table, alike, candidate))}
                >
                  Use {candidate.label}
                  {alike.length > 1 && ` in ${count(alike.length, 'row')}`}
                </Button>
              ))}
              {fix && fitsCell(found, columns) && (
                <Button
                  small
                  onClick={() =>
                    edit((table) => withCells(table, [row], column, () => String(fix.value ?? '')))
                  }
                >
                  {fix.label}
                </Button>
              )}
            </div>
          );
        })}
      </td>
    </tr>
  );
}
