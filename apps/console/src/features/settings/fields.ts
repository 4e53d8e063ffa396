import type { ReactNode } from 'react';
import { valueAt, withValueAt } from '../loads/paths.ts';
import type { Texts } from '../records/use-edits.ts';
import type { FieldType } from './field-types.tsx';

export interface FieldSpec {
  label: string;
  type: FieldType;
  /** A unit, or a few words beside the label. */
  note?: string;
  /** What a blank input means. */
  blank?: string;
  /** What is sent for a blank input, where that is not null. */
  ifBlank?: () => unknown;
  /** It has a column in the list. */
  listed?: true;
  /** A heading above it. */
  group?: string;
}

/** A form's fields in order, by their path in what is saved. */
export type Fields<Name extends string = string> = Record<Name, FieldSpec>;

export function textAt(record: object, name: string, { type: { textOf = String } }: FieldSpec): string {
  const value = valueAt(record, name);
  return value == null ? '' : textOf(value as never);
}

/** A value that is only the default shows blank, so that it stays the default. */
export const textsOf = (fields: Fields, record: { defaults?: string[] }): Texts =>
  Object.fromEntries(
    Object.entries(fields).map(([name, spec]) => [
      name,
      record.defaults?.includes(name) ? '' : textAt(record, name, spec),
    ]),
  );

/** What is sent for these fields. A blank one is null, which clears it. */
export const patchOf = (fields: Fields, texts: Texts, names: string[]): object =>
  names.reduce((patch, name) => {
    const { type, ifBlank } = fields[name] as FieldSpec;
    const { read = String } = type;
    const text = texts[name]?.trim();
    return withValueAt(patch, name, text ? read(text) : (ifBlank?.() ?? null));
  }, {});

export const wordsOf = ({ type }: FieldSpec, text: string): ReactNode => text && (type.words?.(text) ?? text);
