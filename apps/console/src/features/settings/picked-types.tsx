// biome-ignore-all lint/correctness/noComponentHookFactories: called once for each field, never while rendering
import { nameOf, type RecordKind } from '@ullage/contract/records';
import { fold } from '@ullage/dispatch/words';
import { X } from 'lucide-react';
import { Button } from '../../ui/button.tsx';
import { type Choice, Picker } from '../../ui/picker.tsx';
import { useEveryRecord } from '../records/use-records.ts';
import type { FieldType, InputProps } from './field-types.tsx';

type Option = Choice & { archived?: boolean };
type UseOptions = () => Option[];

export const recordsOf =
  (kind: RecordKind): UseOptions =>
  () =>
    [...(useEveryRecord(kind).data?.values() ?? [])].map((record) => ({
      id: record.id,
      name: nameOf(record),
      detail: 'name' in record && 'code' in record ? (record.code ?? undefined) : undefined,
      archived: record.archived,
    }));

export function useTanksBySite(): Option[] {
  const sites = useEveryRecord('sites').data;
  return [...(useEveryRecord('tanks').data?.values() ?? [])].map(({ id, site_id, code, archived }) => ({
    id,
    name: `${sites?.get(site_id)?.name}, tank ${code}`,
    archived,
  }));
}

export const timeZones: UseOptions = () =>
  ['UTC', ...Intl.supportedValuesOf('timeZone')].map((id) => ({ id, name: id.replaceAll('_', ' ') }));

function matching(options: Option[], query: string): Option[] {
  const words = fold(query).split(' ');
  return options.filter(
    ({ name, detail = '', archived }) =>
      !archived && words.every((word) => fold(`${name} ${detail}`).includes(word)),
  );
}

const named = (options: Option[], id: string) =>
  options.find((option) => option.id === id) ?? { id, name: id };

function Names({ useOptions, ids }: { useOptions: UseOptions; ids: string[] }) {
  const options = useOptions();
  return options.length > 0 && ids.map((id) => named(options, id).name).join(', ');
}

function PickOne({ useOptions, value, onChange, ...field }: InputProps & { useOptions: UseOptions }) {
  const options = useOptions();
  return (
    <Picker
      {...field}
      value={value && options.length > 0 ? named(options, value) : undefined}
      choicesFor={(query) => matching(options, query)}
      onChange={(choice) => onChange(choice?.id ?? '')}
    />
  );
}

function PickMany({ useOptions, value, onChange, ...field }: InputProps & { useOptions: UseOptions }) {
  const options = useOptions();
  const ids = value ? value.split(',') : [];
  return (
    <div className="field">
      <Picker
        {...field}
        placeholder={value ? 'Add another' : field.placeholder}
        value={undefined}
        choicesFor={(query) => matching(options, query).filter(({ id }) => !ids.includes(id))}
        onChange={(choice) => choice && onChange([...ids, choice.id].join())}
      />
      <div className="row wrap">
        {ids.map((id) => (
          <Button
            key={id}
            small
            icon={X}
            aria-label={`Remove ${named(options, id).name}`}
            onClick={() => onChange(ids.filter((other) => other !== id).join())}
          >
            {named(options, id).name}
          </Button>
        ))}
      </div>
    </div>
  );
}

export const picked = (useOptions: UseOptions): FieldType => ({
  Input: (props) => <PickOne {...props} useOptions={useOptions} />,
  words: (id) => <Names useOptions={useOptions} ids={[id]} />,
});

export const manyPicked = (useOptions: UseOptions): FieldType => ({
  Input: (props) => <PickMany {...props} useOptions={useOptions} />,
  read: (ids) => ids.split(','),
  words: (ids) => <Names useOptions={useOptions} ids={ids.split(',')} />,
  wide: true,
});
