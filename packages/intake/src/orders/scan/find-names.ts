import type { Found, Meaning } from './marks.ts';
import { type NameIndex, nameTokens } from './name-index.ts';
import { type Page, words } from './page.ts';
import { genericNames } from './shorthand.ts';
import { isKnown, placeWords } from './vocabulary.ts';

const LONGEST_NAME = 10;

/** Claims the longest run of words that `read` knows, wherever one begins. */
function claimNames(page: Page, read: (key: string, run: string[]) => Meaning | undefined): void {
  const { text } = page;
  const tokens = nameTokens(text);
  const joined = tokens.map(({ start }, at) =>
    /^(?:[ #&-]{0,4}|\. ?| and )$/.test(text.slice(tokens[at - 1]?.end ?? 0, start)),
  );
  const finds: Found[] = [];
  for (const [first, { start }] of tokens.entries()) {
    if (start < (finds.at(-1)?.end ?? 0) || /\d[,.:/]$/.test(text.slice(Math.max(0, start - 2), start)))
      continue;
    const run: string[] = [];
    let key = '';
    let longest: Found | undefined;
    for (const [more, { word, end }] of tokens.slice(first, first + LONGEST_NAME).entries()) {
      if (more > 0 && !joined[first + more]) break;
      run.push(word);
      key = more > 0 ? `${key} ${word}` : word;
      const meaning = read(key, run);
      // A name never ends inside a figure, as "Route 9" would in "Route 9,000".
      if (meaning && !/^\d(?:,\d{3}\b|[.:]\d)/.test(text.slice(end - 1, end + 5)))
        longest = { ...meaning, start, end };
    }
    if (longest) finds.push(longest);
  }
  page.add(finds);
}

const isNumber = (word: string) => /^\d/.test(word);
const tellsApart = (word: string) => !isKnown(word) && !isNumber(word);

export function findSites(page: Page, index: NameIndex): void {
  claimNames(page, (key, run) => {
    const whole = /^\d+$/.test(key) ? undefined : index.siteNames.get(key);
    if (whole) return { kind: 'site', sites: whole, match: 'whole' };
    const sites = run.length > 1 ? index.siteParts.get(key) : undefined;
    if (!sites || isNumber(key) || index.productNames.has(key) || !run.some(tellsApart)) return undefined;
    return { kind: 'site', sites, match: 'part' };
  });
}

const code = '([a-z]{0,4}-?\\d[a-z0-9-]{0,15}(?<!-))(?![,.:/]\\d|_(?:gal|k\\b))';
const labelledCode = words(
  `(?:site|store|station|location|loc|acct|account|customer|cust|ship.?to)(?: (?:code|number|num|no\\.?|id))?_[:#]?_#?${code}`,
);
const bareCode = words(
  `(?<!\\d[,.:/-]|(?:by|before|after|between|from|until|\\d and|\\d to) )(#_)?${code}(?!_(?:[ap]m\\b|hrs|-_\\d\\d?(?:[ap]m|:)))`,
);

export function findSiteCodes(page: Page, { siteCodes, shortCodes }: NameIndex): void {
  page.claim(labelledCode, ([, written = '']) => {
    const sites = siteCodes.get(written) ?? shortCodes.get(written);
    // In "the store 5000 regular" the figure is no code.
    if (!sites && /^[1-9]\d*00$/.test(written)) return undefined;
    return { kind: 'site', sites: sites ?? [], match: 'whole' };
  });
}

/** A code with no "store" before it. One that could be gallons counts only where no other figure could be. */
export function findBareCodes(page: Page, { siteCodes, shortCodes, productNames }: NameIndex): void {
  const { text } = page;
  page.claim(bareCode, ({ 1: hash, 2: written = '', index }) => {
    const placed = /(?:^|\n|\b(?:to|for|at) |¦ ?\()\s?$/.test(text.slice(Math.max(0, index - 5), index));
    const sites = siteCodes.get(written) ?? (hash || placed ? shortCodes.get(written) : undefined);
    const couldBeOther =
      /^[1-9]\d*$/.test(written) && (!placed || /^\d$|[05]0$/.test(written) || productNames.has(written));
    return sites && (hash || !couldBeOther) ? { kind: 'site', sites, match: 'whole' } : undefined;
  });
}

export function findProducts(page: Page, { productNames }: NameIndex): void {
  claimNames(page, (key) => {
    const products = productNames.get(key);
    return products && { kind: 'product', products, generic: genericNames.has(key) };
  });
}

/** One word of a site's name, once every other reading of it has had its turn. */
export function findSiteWords(page: Page, { siteParts }: NameIndex): void {
  claimNames(page, (key, run) => {
    const sites = run.length === 1 && key.length > 2 && tellsApart(key) ? siteParts.get(key) : undefined;
    return sites && { kind: 'site', sites, match: placeWords.has(key) ? 'unsure' : 'part' };
  });
}
