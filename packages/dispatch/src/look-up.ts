import { nameOf, type RecordKind, type Records } from '@ullage/contract/records';
import { fold } from './words.ts';

type AnyRecord = Records[RecordKind];

const foldedNames = new WeakMap<AnyRecord, string[]>();

/** Every name that a record goes by, folded: its code, its name and its aliases. */
function namesOf(record: AnyRecord): string[] {
  let names = foldedNames.get(record);
  if (!names) {
    const all = [
      'code' in record && record.code,
      nameOf(record),
      ...('aliases' in record ? record.aliases : []),
    ];
    names = all.flatMap((name) => (name ? [fold(name)] : []));
    foldedNames.set(record, names);
  }
  return names;
}

/** The records in which every word of the query occurs: whole names first, then those that begin with it. */
export function search<Item extends AnyRecord>(records: Iterable<Item>, query: string): Item[] {
  const wanted = fold(query);
  const words = wanted.split(' ');
  const exact: Item[] = [];
  const beginning: Item[] = [];
  const containing: Item[] = [];
  for (const record of records) {
    const names = namesOf(record);
    if (names.includes(wanted)) exact.push(record);
    else if (names.some((name) => name.startsWith(wanted))) beginning.push(record);
    else if (words.every((word) => names.some((name) => name.includes(word)))) containing.push(record);
  }
  return [...exact, ...beginning, ...containing];
}

/** The records that go by exactly this name or, where none does, all that a search finds. */
export function lookUp<Item extends AnyRecord>(records: Iterable<Item>, name: string): Item[] {
  const found = search(records, name);
  const wanted = fold(name);
  const exact = found.filter((record) => namesOf(record).includes(wanted));
  return exact.length > 0 ? exact : found;
}
