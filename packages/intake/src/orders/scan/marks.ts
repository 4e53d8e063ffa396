import type { Product, Site } from '@ullage/contract/records';

/** Why words that are no part of the order may be passed over. */
export type Topic = 'courtesy' | 'introduction' | 'sign-off' | 'note' | 'reason';

export type Meaning =
  | { kind: 'site'; sites: Site[]; match: 'whole' | 'part' | 'unsure' }
  | { kind: 'product'; products: Product[]; generic: boolean }
  | { kind: 'tank'; code: string }
  | { kind: 'gallons'; gallons: number; total: boolean }
  | { kind: 'day'; dates: (today: string) => string[]; form: 'date' | 'weekday' | 'relative' | 'asap' }
  /** In minutes after midnight. `vague` is a part of the day, which a clock time may narrow. */
  | { kind: 'time'; from: number; to: number; vague: boolean }
  | { kind: 'count'; count: number; of: 'stops' | 'lines' }
  | { kind: 'reference' }
  | { kind: 'idiom'; topic?: Topic }
  | { kind: 'word'; word: string };

export interface Extent {
  start: number;
  end: number;
}

/** How many breaks of each size come before a mark. A clause also ends at a dash, colon or bracket. */
export interface Place {
  paragraph: number;
  row: number;
  sentence: number;
  phrase: number;
  clause: number;
}

export type Found = Extent & Meaning;
export type Mark<Kind extends Meaning['kind'] = Meaning['kind']> = Extract<Found, { kind: Kind }> & Place;

export const only = <Kind extends Meaning['kind']>(marks: Mark[], ...kinds: Kind[]): Mark<Kind>[] =>
  marks.filter((mark) => (kinds as string[]).includes(mark.kind)) as Mark<Kind>[];

export const wordOf = (mark: Found | undefined): string => (mark?.kind === 'word' ? mark.word : '');

export const byStart = (a: Extent, b: Extent): number => a.start - b.start;

export const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** What all the lists have in common. */
export const common = <Item>([first = [], ...rest]: Item[][]): Item[] =>
  distinct(rest).reduce((shared, list) => {
    const members = new Set(list);
    return shared.filter((item) => members.has(item));
  }, first);

export const SENTENCE_GAP = 2;

/** The size of the largest break between two marks, from 0 (none) to 4 (a blank line). */
export const gap = (a: Place, b: Place): number =>
  (['phrase', 'sentence', 'row', 'paragraph'] as const).findLastIndex((size) => a[size] !== b[size]) + 1;

export const has = (marks: Mark[], ...kinds: Meaning['kind'][]): boolean =>
  marks.some(({ kind }) => kinds.includes(kind));

/** The items that share a key, in the order in which each key first comes. */
export function groupsOf<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The message's own words from the first mark to the last. */
export const textOf = (marks: Extent[], text: string): string =>
  text.slice(marks[0]?.start ?? 0, marks.at(-1)?.end ?? 0);
