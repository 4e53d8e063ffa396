import { dayWords } from '@ullage/dispatch/words';
import type { ComponentType, ReactNode } from 'react';
import { Field, type FieldProps, TextField } from '../../ui/field.tsx';
import { readGallons } from '../loads/typed-values.ts';

export interface InputProps extends FieldProps {
  value: string;
  placeholder?: string;
  onChange: (text: string) => void;
}

/** How a value is typed. A form holds text only, and blank text is no value. */
export interface FieldType {
  Input: ComponentType<InputProps>;
  /** `String`, unless given. */
  textOf?(value: never): string;
  /** What cannot be read is passed on as it is, for the schema to refuse. */
  read?(text: string): unknown;
  /** For a table's cell. */
  words?(text: string): ReactNode;
  /** It needs a whole row of the form. */
  wide?: true;
}

export const text: FieldType = { Input: TextField };
export const longText: FieldType = { Input: TextField, wide: true };

export const number: FieldType = {
  Input: (props) => <TextField {...props} inputMode="decimal" />,
  read: readGallons,
  words: (typed) => Number(readGallons(typed)).toLocaleString('en-US'),
};

const dateWords = (date: string) => `${dayWords(date).slice(4)}, ${date.slice(0, 4)}`;

export const date: FieldType = {
  Input: (props) => <TextField {...props} type="date" max="2199-12-31" />,
  words: dateWords,
};

/** On the site's clock, as the server answers it. */
export const siteTime: FieldType = {
  Input: (props) => <TextField {...props} type="datetime-local" max="2199-12-31T23:59" />,
  textOf: (instant: string) => instant.slice(0, 16),
  words: (time) => `${dateWords(time.slice(0, 10))}, ${time.slice(11)}`,
};

export const names: FieldType = {
  ...longText,
  textOf: (list: string[]) => list.join(', '),
  read: (typed) => typed.split(',').filter((name) => name.trim()),
};

/** "3000, 2500", "3,000 2,500" and "3000/2500" are the same two figures. */
export const figures: FieldType = {
  ...names,
  read: (typed) => typed.split(/[\s;/+]|,(?!\d{3}\b)/).flatMap((figure) => readGallons(figure) ?? []),
};

export const flag: FieldType = {
  Input: ({ name, label, note, value, onChange }) => (
    <label className="row">
      <input
        type="checkbox"
        name={name}
        checked={Boolean(value)}
        onChange={({ target }) => onChange(target.checked ? 'Yes' : '')}
      />
      {label} <span className="muted">{note}</span>
    </label>
  ),
  textOf: (on: boolean) => (on ? 'Yes' : ''),
  read: Boolean,
  wide: true,
};

export const oneOf = (choices: Record<string, string>): FieldType => ({
  // biome-ignore lint/correctness/noComponentHookFactories: called once for each field, never while rendering
  Input: ({ value, onChange, ...field }) => (
    <Field {...field}>
      {(control) => (
        <select
          className="input"
          value={value}
          onChange={({ target }) => onChange(target.value)}
          {...control}
        >
          {!value && <option />}
          {Object.entries(choices).map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  ),
  words: (choice) => choices[choice],
});
