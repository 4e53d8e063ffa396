import { fieldLabel } from '@ullage/contract/findings';
import type { RecordKind } from '@ullage/contract/records';
import { useState } from 'react';
import { type FieldProps, TextField } from '../../ui/field.tsx';
import { Messages, useFindingsAt } from '../../ui/findings.tsx';
import { useSession } from '../account/session.ts';
import { valueAt } from '../loads/paths.ts';
import { readGallons, wallTime } from '../loads/typed-values.ts';
import { RecordPicker } from '../records/record-picker.tsx';
import { useRecords } from '../records/use-records.ts';
import type { BulkRow } from './use-bulk-create.ts';

interface MendCellProps {
  row: BulkRow;
  field: string;
  onChange: (value: unknown) => void;
}

function GallonsField({
  value,
  onChange,
  ...field
}: FieldProps & Pick<MendCellProps, 'onChange'> & { value: unknown }) {
  const [typed, setTyped] = useState('');
  return (
    <TextField
      {...field}
      inputMode="decimal"
      value={readGallons(typed) === value ? typed : String(value ?? '')}
      onChange={(text) => {
        setTyped(text);
        onChange(readGallons(text));
      }}
    />
  );
}

/** The input for one field of a failed row, whichever field that is, with its messages. */
export function MendCell({ row, field: name, onChange }: MendCellProps) {
  const findings = useFindingsAt(name);
  const siteId = row.draft.assignments?.[Number(/^assignments\[(\d+)/.exec(name)?.[1] ?? 0)]?.site_id;
  const site = useRecords('sites').data?.get(siteId ?? '');
  const { organization } = useSession();
  const value = valueAt(row.draft, name);
  const text = String(value ?? '');
  const field = { name, label: `${fieldLabel(name)}, ${row.label}`, hideLabel: true };
  const key = name.replace(/^.*\./, '');

  if (key === 'quantity') return <GallonsField {...field} value={value} onChange={onChange} />;
  if (['window_start', 'window_end', 'start_at'].includes(key)) {
    const time = wallTime(text, site?.timezone ?? organization.timezone);
    return <TextField {...field} type="datetime-local" value={time} onChange={onChange} />;
  }
  if (['reference', 'notes', 'supplier'].includes(key))
    return <TextField {...field} value={text} onChange={onChange} />;
  if (!key.endsWith('_id')) return <Messages findings={findings} />;
  return (
    <RecordPicker
      {...field}
      kind={key.replace('_id', 's') as RecordKind}
      id={text}
      placeholder={`Choose a ${fieldLabel(name)}`}
      only={(record) => !('site_id' in record) || record.site_id === siteId}
      onChange={(choice) => onChange(choice?.id ?? null)}
    />
  );
}
