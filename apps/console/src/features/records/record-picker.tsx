import { nameOf, type RecordKind, type Records } from '@ullage/contract/records';
import { sumGallons } from '@ullage/dispatch/gallons';
import { search } from '@ullage/dispatch/look-up';
import { gal } from '@ullage/dispatch/words';
import { count } from '../../ui/count.ts';
import { Picker, type PickerProps } from '../../ui/picker.tsx';
import { useRecords } from './use-records.ts';

const details: { [Kind in RecordKind]?: (record: Records[Kind]) => string } = {
  sites: ({ code, region }) => [code, region].filter(Boolean).join(' · '),
  tanks: ({ capacity }) => gal(capacity),
  trailers: ({ compartments }) =>
    `${gal(sumGallons(compartments, Number))} · ${count(compartments.length, 'compartment')}`,
};

interface RecordPickerProps<Kind extends RecordKind> extends Omit<PickerProps, 'value' | 'choicesFor'> {
  kind: Kind;
  id: string | null | undefined;
  /** What the record was last called, for one that has since been archived. */
  lastName?: string;
  only?: (record: Records[Kind]) => boolean;
}

/** Picks a record by its name, code or alias. */
export function RecordPicker<Kind extends RecordKind>({
  kind,
  id,
  lastName = '',
  only = () => true,
  ...picker
}: RecordPickerProps<Kind>) {
  const records = useRecords(kind);
  const current = id ? records.data?.get(id) : undefined;
  return (
    <Picker
      {...picker}
      value={id ? { id, name: current ? nameOf(current) : lastName } : undefined}
      onOpen={() => records.refetch({ cancelRefetch: false })}
      choicesFor={(query) =>
        search(records.data?.values() ?? [], query)
          .filter(only)
          .map((record) => ({ id: record.id, name: nameOf(record), detail: details[kind]?.(record) }))
      }
    />
  );
}
