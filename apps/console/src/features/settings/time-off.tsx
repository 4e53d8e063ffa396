import type { Driver } from '@ullage/contract/records';
import { dayWords } from '@ullage/dispatch/words';
import { Plus, X } from 'lucide-react';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import type { FieldType, InputProps } from './field-types.tsx';

type Spells = Driver['time_off'];

const textOf = (spells: Spells) => (spells.length > 0 ? JSON.stringify(spells) : '');
const read = (text: string): Spells => JSON.parse(text || '[]');

function TimeOffInput({ name, label, value, onChange }: InputProps) {
  const spells = read(value);
  const put = (next: Spells) => onChange(textOf(next));
  return (
    <fieldset className="field time-off-spells" aria-label={label}>
      {spells.map(({ from, to }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a spell is known by its place, as in its path
        <div className="row" key={index}>
          <TextField
            name={`${name}[${index}].from`}
            label="First day off"
            type="date"
            autoFocus={!from}
            value={from}
            onChange={(day) => put(spells.with(index, { from: day, to: to === from ? day : to }))}
          />
          <TextField
            name={`${name}[${index}].to`}
            label="Last day off"
            type="date"
            value={to}
            onChange={(day) => put(spells.with(index, { from, to: day }))}
          />
          <Button
            variant="ghost"
            icon={X}
            aria-label="Remove this time off"
            onClick={() => put(spells.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button small variant="ghost" icon={Plus} onClick={() => put([...spells, { from: '', to: '' }])}>
        Add time off
      </Button>
    </fieldset>
  );
}

export const timeOff: FieldType = {
  Input: TimeOffInput,
  textOf,
  read,
  words: (text) =>
    read(text)
      .map(({ from, to }) => [...new Set([from, to])].filter(Boolean).map(dayWords).join(' – '))
      .join(', '),
  wide: true,
};
