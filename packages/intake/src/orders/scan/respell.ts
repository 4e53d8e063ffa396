import { distance } from 'fastest-levenshtein';
import { distinct, groupsOf } from './marks.ts';
import { keyOf, type NameIndex } from './name-index.ts';
import { tokensOf } from './page.ts';
import { hazardOf, hazards, isKnown } from './vocabulary.ts';

const SHORTEST = 5;

const weekdays = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const orderWords = `${weekdays.join(' ')} tomorrow tonight morning afternoon evening between
  regular unleaded premium midgrade diesel gasoline kerosene gallons thousand hundred
  please thanks deliver delivery needs order schedule`.split(/\s+/);
const byInitial = (words: string[]) =>
  new Map(groupsOf(words, ([initial]) => initial).map((group) => [group[0]?.[0], group]));
const common = byInitial([...orderWords, ...Object.values(hazards).flatMap((list) => [...list])]);

const once = (word: string) => word.replace(/(.)\1+/g, '$1');
const consonants = (word: string) => word.replace(/[aeiou]/g, '');

/** Letters doubled or swapped, one left out, or a wrong vowel. Another consonant makes another word. */
function isSlipFor(written: string, word: string): boolean {
  if (word.length < SHORTEST || written.length < word.length - 1) return false;
  if (written.length > word.length && once(written) === once(word)) return true;
  const edits = distance(written, word);
  if (edits === 1)
    return written.length < word.length
      ? !word.startsWith(written)
      : consonants(written) === consonants(word);
  const at = [...word].findIndex((letter, at) => letter !== written[at]);
  return edits === 2 && written === word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
}

/** The one word that a slip stands for. A word of a site's name needs a neighbour from the same name. */
function meantBy(written: string, before: string, after: string, index: NameIndex): string | undefined {
  if (written.length < SHORTEST || /[^a-z]/.test(written) || isKnown(written)) return undefined;
  const key = keyOf(written);
  if (orderWords.includes(written) || index.nameWords.has(key) || index.productNames.has(key))
    return undefined;
  const initial = written.charAt(0);
  const candidates = [
    ...(common.get(initial) ?? []),
    ...(index.neighbours.get(`${keyOf(before)} ${initial}…`) ?? []),
    ...(index.neighbours.get(`${initial}… ${keyOf(after)}`) ?? []),
  ];
  const fitting = distinct(candidates).filter((word) => isSlipFor(written, word));
  // "Thusday" is as good as either of two days.
  if (weekdays.filter((day) => distance(day, written) <= 2).length > 1) return undefined;
  return fitting.find(hazardOf) ?? (fitting.length === 1 ? fitting[0] : undefined);
}

/** The text with its slips of the finger mended, and for each position in that, the position as written. */
export function respell(written: string, index: NameIndex): { text: string; positions: number[] } {
  const tokens = tokensOf(written);
  const positions: number[] = [];
  let text = '';
  let rest = 0;
  const copyTo = (end: number) => {
    text += written.slice(rest, end);
    while (rest < end) positions.push(rest++);
  };
  for (const [at, { word, start, end }] of tokens.entries()) {
    const meant = meantBy(word, tokens[at - 1]?.word ?? '', tokens[at + 1]?.word ?? '', index);
    if (!meant) continue;
    copyTo(start);
    text += meant;
    positions.push(...Array.from(meant, () => start));
    rest = end;
  }
  copyTo(written.length);
  return { text, positions: [...positions, written.length] };
}
