import type { Product, Site, Tank } from '@ullage/contract/records';
import type { Catalog } from '@ullage/dispatch/catalog';
import { flatten } from './own-words.ts';
import { type Token, tokensOf } from './page.ts';
import { shorthand } from './shorthand.ts';
import { spellings } from './vocabulary.ts';

/** The words of a name or a message as names are compared: "Co-op" is "coop", and "Rt." is "route". */
export function nameTokens(text: string): Token[] {
  return tokensOf(text.replace(/\bco[- ]op\b/g, "co'op"))
    .filter(({ word }) => word !== 'and')
    .map((token) => {
      const word = spellings.get(token.word) ?? token.word;
      return { ...token, word: word.length > 3 ? word.replace(/(?<!s)s$/, '') : word };
    });
}

const wordsOf = (name: string) => nameTokens(flatten(name)).map(({ word }) => word);
export const keyOf = (name: string): string => wordsOf(name).join(' ');

const LONGEST_PART = 5;

/** The runs of words in a name, and the name with one word left out. */
function partsOf(name: string[]): string[] {
  const runs = name.flatMap((_, from) =>
    name.slice(from, from + LONGEST_PART).map((_, more) => name.slice(from, from + more + 1).join(' ')),
  );
  return [...runs, ...name.map((_, left) => name.toSpliced(left, 1).join(' '))];
}

function put<Item>(map: Map<string, Item[]>, key: string, item: Item): void {
  const items = map.get(key);
  if (!items) map.set(key, [item]);
  else if (items.at(-1) !== item) items.push(item);
}

function include(map: Map<string, Set<string>>, key: string, word: string): void {
  map.set(key, (map.get(key) ?? new Set<string>()).add(word));
}

function build({ sites, tanks, products }: Catalog) {
  const index = {
    siteNames: new Map<string, Site[]>(),
    siteParts: new Map<string, Site[]>(),
    /** The words of site names by initial and neighbour: "m… street" holds "maple". */
    neighbours: new Map<string, Set<string>>(),
    nameWords: new Set<string>(),
    siteCodes: new Map<string, Site[]>(),
    /** Codes without their leading zeros: `107` finds `0107` where no site is `107`. */
    shortCodes: new Map<string, Site[]>(),
    senders: new Map<string, Site[]>(),
    productNames: new Map<string, Product[]>(),
    tanksAt: new Map<string, Tank[]>(),
    tankCodes: new Set<string>(),
  };
  for (const site of inUse(sites)) {
    for (const name of [site.name, ...site.aliases].map(wordsOf)) {
      put(index.siteNames, name.join(' ').replace(/^the /, ''), site);
      for (const [at, word] of name.entries()) {
        index.nameWords.add(word);
        if (/\d/.test(word)) continue;
        if (name[at - 1]) include(index.neighbours, `${name[at - 1]} ${word[0]}…`, word);
        if (name[at + 1]) include(index.neighbours, `${word[0]}… ${name[at + 1]}`, word);
      }
    }
    for (const part of partsOf(wordsOf(site.name))) put(index.siteParts, part, site);
    for (const sender of site.senders ?? []) put(index.senders, sender, site);
    if (!site.code) continue;
    put(index.siteCodes, flatten(site.code), site);
    put(index.shortCodes, flatten(site.code).replace(/^0+/, ''), site);
  }
  for (const product of inUse(products)) {
    for (const name of [product.name, ...product.aliases]) put(index.productNames, keyOf(name), product);
  }
  for (const [names, fits] of shorthand) {
    const fitting = inUse(products).filter(fits);
    for (const key of names.split(/,\s*/).map(keyOf)) {
      if (!index.productNames.has(key)) index.productNames.set(key, fitting);
    }
  }
  for (const tank of inUse(tanks)) {
    put(index.tanksAt, tank.site_id, tank);
    index.tankCodes.add(tank.code.toLowerCase());
  }
  return index;
}

const inUse = <Item extends { archived: boolean }>(records: Map<string, Item>) =>
  [...records.values()].filter(({ archived }) => !archived);

export type NameIndex = ReturnType<typeof build>;

const built = new WeakMap<object, { from: object[]; index: NameIndex }>();

/** Built once, and again when a site, tank or product has been added or replaced. */
export function nameIndex(catalog: Catalog): NameIndex {
  const from = [...catalog.sites.values(), ...catalog.tanks.values(), ...catalog.products.values()];
  const kept = built.get(catalog.sites);
  if (kept?.from.length === from.length && kept.from.every((record, at) => record === from[at]))
    return kept.index;
  const index = build(catalog);
  built.set(catalog.sites, { from, index });
  return index;
}
