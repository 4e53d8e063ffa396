import { findDays } from './find-days.ts';
import { findAddresses, findGallons, findIdentifiers, findLevels, findTanks } from './find-figures.ts';
import { findBareCodes, findProducts, findSiteCodes, findSites, findSiteWords } from './find-names.ts';
import { findTimes } from './find-times.ts';
import { findIdioms } from './idioms.ts';
import { byStart, type Found, type Mark, type Place, wordOf } from './marks.ts';
import type { NameIndex } from './name-index.ts';
import { ownWords } from './own-words.ts';
import { Page, tokensOf } from './page.ts';
import { refine } from './refine.ts';
import { respell } from './respell.ts';

const findListNumbers = (page: Page) =>
  page.claim(/(?<=^ {0,9})(?:(?:stop|drop|load|order) ?#?\d[.):]|\(?\d[.)])(?= )/gm, () => ({
    kind: 'idiom',
  }));

const findWords = (page: Page) => page.add(tokensOf(page.text).map((token) => ({ kind: 'word', ...token })));

/** From the most particular to the least, so that "Route 9" is a site before 9 can be an hour. */
const finders: ((page: Page, index: NameIndex) => void)[] = [
  findIdentifiers,
  findSites,
  findSiteCodes,
  findListNumbers,
  findIdioms,
  findAddresses,
  findLevels,
  findDays,
  findTanks,
  findBareCodes,
  findTimes,
  findGallons,
  findProducts,
  findSiteWords,
  findWords,
];

const abbreviation = /\b(?:st|rte?|mkt|gals?|mon|tues?|weds?|thu|thurs?|fri|reg|prem|unl|mrs?|ms|[a-z])$/;
const joiners = /^(?:and|also|plus|then|but|so|because|since)$/;
const openers = /^(?:need|send|bring|please|pls|plz|no|call|use|we|driver|gate)$/;

/** Numbers the paragraphs, rows, sentences, phrases and clauses. */
function place(found: Found[], text: string, message: string): Mark[] {
  const at: Place = { paragraph: 0, row: 0, sentence: 0, phrase: 0, clause: 0 };
  return found.map((mark, index) => {
    const [previous, next] = [found[index - 1], found[index + 1]];
    const before = text.slice(Math.max(0, (previous?.end ?? 0) - 6), previous?.end ?? 0);
    const between = text.slice(previous?.end ?? 0, mark.start);
    const capitalized =
      /^(?:word|site|idiom)$/.test(mark.kind) && /^\p{Lu}\p{Ll}/u.test(message.slice(mark.start, mark.end));
    const rows = between.split('\n').length - 1;
    const sentence =
      rows > 0 ||
      /[;!]/.test(between) ||
      /\?$/.test(before) ||
      (between.includes('.') && (!abbreviation.test(before) || capitalized));
    const joined = joiners.test(wordOf(mark)) && !(previous?.kind === 'product' && next?.kind === 'product');
    const phrase = sentence || joined || /[,/&+|•]/.test(between);
    const opens =
      (openers.test(wordOf(mark)) &&
        !/^(?:dont|not|doesnt|do|no|to|the|you|we|i|have)$/.test(wordOf(previous))) ||
      (mark.kind === 'idiom' &&
        (mark.topic === 'sign-off' || /^(?:can|could|would|we|i)\b/.test(text.slice(mark.start, mark.end))));
    if (rows > 1) at.paragraph++;
    if (rows > 0) at.row++;
    if (sentence) at.sentence++;
    if (phrase) at.phrase++;
    if (phrase || opens || /[:().]| -|- /.test(between)) at.clause++;
    return Object.assign(mark, at);
  });
}

/** Every word that the sender wrote, as a mark that says what it is. */
export function scan(message: string, index: NameIndex): Mark[] {
  const text = ownWords(message);
  const { text: respelled, positions } = respell(text, index);
  const page = new Page(respelled);
  for (const find of finders) find(page, index);
  for (const mark of page.found)
    [mark.start, mark.end] = [positions[mark.start] ?? 0, positions[mark.end] ?? 0];
  return place(refine(page.found.sort(byStart), text, message), text, message);
}
