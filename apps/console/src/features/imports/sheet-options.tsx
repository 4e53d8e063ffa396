import { dateOrder, type Table } from '@ullage/contract/imports';
import { failureOf } from '../../api/recovery.ts';
import { toast } from '../../ui/toasts.tsx';
import type { Job } from './use-job.ts';
import { useOpen } from './use-open.ts';

interface SheetOptionsProps {
  job: Job;
  start: (job: Job) => void;
  edit: (edited: (table: Table) => Table) => void;
}

export function SheetOptions({
  job: { kind, name, workbook, table, saved },
  start,
  edit,
}: SheetOptionsProps) {
  const opening = useOpen(start);
  const hasOpenDates = table.rows
    .slice(0, 100)
    .some(({ cells }) => cells.some((cell) => /^\d\d?[-/.]\d\d?[-/.]\d\d/.test(cell)));
  return (
    <div className="row push sheet-options">
      {workbook && (
        <label className="row muted">
          Sheet
          <select
            className="input"
            value={workbook.sheet}
            onChange={({ target }) =>
              opening.mutate(
                { kind, name, file: workbook.file, sheet: target.value },
                { onError: (error) => toast(failureOf(error).message) },
              )
            }
          >
            {workbook.sheets.map((sheet) => (
              <option key={sheet}>{sheet}</option>
            ))}
          </select>
        </label>
      )}
      {hasOpenDates && !saved && (
        <label className="row muted">
          Dates
          <select
            className="input"
            value={table.date_order ?? ''}
            onChange={({ target: { value } }) =>
              edit((table) => ({ ...table, date_order: dateOrder.safeParse(value).data }))
            }
          >
            <option value="">As the sheet shows</option>
            <option value="month_first">Month first</option>
            <option value="day_first">Day first</option>
          </select>
        </label>
      )}
    </div>
  );
}
