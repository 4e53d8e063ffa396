import type { Candidate } from '@ullage/contract/imports';
import { nameOf, type RecordKind, type Records } from '@ullage/contract/records';
import { fold } from '@ullage/dispatch/words';
import { distance } from 'fastest-levenshtein';

export type Named = Records[RecordKind];

const MAX_CANDIDATES = 5;
/** Each search reads every name, so a sheet of nothing but unknown names gets candidates for its first ones. */
const MAX_SEARCHES = 200;

/** A name without what spreadsheets and hands change: punctuation, spacing, leading zeros, 1.0 for 1. */
export function looseKey(name: string): string {
  const folded = fold(name).replace(/^\d+(\.0+|(\.\d+)?e\+\d+)$/, (number) => String(Number(number)));
  const words = folded.replaceAll('&', 'and').match(/\d+|[^\d\s\p{P}\p{S}]+/gu) ?? [];
  return words.map((word) => word.replace(/^0*(\d+)$/, '$1 ')).join('');
}

const codeOf = (record: Named) => ('code' in record && record.code) || ('tcn' in record && record.tcn) || '';

const namesOf = (record: Named) =>
  [codeOf(record), nameOf(record), ...('aliases' in record ? record.aliases : [])].filter(Boolean);

/** Other ways to write the same thing: "Store 42", "0042 Maple Street Market", "Okafor, Dana". */
function spellingsOf(record: Named, nouns: string[]): string[] {
  const [code, name] = [codeOf(record), nameOf(record)];
  if (!code) return 'time_off' in record ? [name.replace(/^(.*) (\S+)$/, '$2 $1')] : [];
  return [`${code} ${name}`, `${name} ${code}`, ...nouns.map((noun) => `${noun} ${code}`)];
}

export function candidateOf(record: Named): Candidate {
  const [code, name] = ['code' in record && record.code, nameOf(record)];
  return { value: code || name, label: code && code !== name ? `${code} ${name}` : name };
}

/** Finds records by code, name or alias. */
export class Names<Item extends Named> {
  private readonly exactly = new Map<string, Item[]>();
  private readonly loosely = new Map<string, Item[]>();
  private readonly found = new Map<string, Item[]>();
  private readonly searched = new Map<string, Item[]>();

  /** `nouns` may stand before a code. */
  constructor(
    records: Iterable<Item>,
    private readonly nouns: string[] = [],
  ) {
    for (const record of records) this.add(record);
  }

  add(record: Item): void {
    const file = (index: Map<string, Item[]>, keys: string[]) => {
      for (const key of new Set(keys)) if (key) index.get(key)?.push(record) ?? index.set(key, [record]);
    };
    const names = namesOf(record);
    file(this.exactly, names.map(fold));
    file(this.loosely, [...names, ...spellingsOf(record, this.nouns)].map(looseKey));
    this.found.clear();
  }

  exact = (name: string): Item[] => this.exactly.get(fold(name)) ?? [];
  loose = (name: string): Item[] => this.loosely.get(looseKey(name)) ?? [];

  /** All that a name can mean: what goes by exactly that name or, failing that, by another spelling of it. */
  find(name: string): Item[] {
    let records = this.found.get(name);
    if (!records) {
      const exact = this.exact(name);
      const all = exact.length > 0 ? exact : this.loose(name);
      const inUse = all.filter(({ archived }) => !archived);
      records = inUse.length > 0 ? inUse : all;
      this.found.set(name, records);
    }
    return records;
  }

  /** What an unknown name may be a part or a slip of, closest first. These are offered, never taken. */
  near(name: string): Item[] {
    const wanted = fold(name).slice(0, 100);
    if (!this.searched.has(wanted) && this.searched.size < MAX_SEARCHES) {
      const close = [...this.exactly]
        .map(([known, records]) => {
          const isPart = known.includes(wanted) || (known.length > 2 && wanted.includes(known));
          return { records, slips: isPart ? 0 : distance(known, wanted) };
        })
        .filter(({ slips }) => slips <= Math.ceil(wanted.length / 4))
        .sort((a, b) => a.slips - b.slips)
        .flatMap(({ records }) => records.filter(({ archived }) => !archived));
      this.searched.set(wanted, [...new Set(close)].slice(0, MAX_CANDIDATES));
    }
    return this.searched.get(wanted) ?? [];
  }
}
