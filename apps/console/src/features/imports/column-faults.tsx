import type { SheetReading, Table } from '@ullage/contract/imports';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { withColumn } from './table-edits.ts';

interface ColumnFaultsProps {
  reading: SheetReading;
  edit: (edited: (table: Table) => Table) => void;
}

/** What keeps the columns from being read. A missing one can be added, with one value for every row. */
export function ColumnFaults({ reading: { errors, fields }, edit }: ColumnFaultsProps) {
  return (
    <Notice tone="danger" title="Match the columns: choose what each one holds, under its header.">
      {errors.map(({ field, rule, message }) => {
        const label = fields.find((choice) => choice.field === field)?.label ?? field;
        const add = (form: FormData) =>
          edit((table) => withColumn(table, label, field, String(form.get('value'))));
        return (
          <form key={`${rule} ${field}`} className="row wrap column-fault" action={add}>
            <span>{message}</span>
            {rule === 'column_missing' && (
              <>
                <input
                  className="input"
                  name="value"
                  aria-label={`${label} for every row`}
                  placeholder="One value for every row"
                />
                <Button small type="submit">
                  Add {label}
                </Button>
              </>
            )}
          </form>
        );
      })}
    </Notice>
  );
}
