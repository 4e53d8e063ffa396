import { has, type Mark, only, type Topic, textOf, wordOf } from '../scan/marks.ts';
import { besideDeclining, decliningWords, hazardOf, isKnown, topicOf } from '../scan/vocabulary.ts';

const MOST_UNKNOWN_WORDS = 3;

export const unknownIn = (marks: Mark[]): Mark<'word'>[] =>
  only(marks, 'word').filter(({ word }) => !isKnown(word));

export const isCapitalized = ({ start }: Mark, text: string): boolean => /\p{Lu}/u.test(text.charAt(start));

/** What a clause is about, if not the order. "Jim at Harbor" introduces its sender. */
export function topicIn(marks: Mark[]): Topic | undefined {
  const said = marks.map((mark) => (mark.kind === 'idiom' ? mark.topic : undefined));
  const implied = marks.map((mark) => topicOf(wordOf(mark)));
  const name = marks.slice(0, -2);
  const introduces =
    marks.at(-1)?.kind === 'site' &&
    /^(?:at|from|with)$/.test(wordOf(marks.at(-2))) &&
    name.length === 1 &&
    unknownIn(name).length === 1;
  return introduces ? 'introduction' : [...said, ...implied].find((topic) => topic && topic !== 'sign-off');
}

/** "No premium this time", "diesel is fine". */
export function declines(clause: Mark[]): boolean {
  const words = only(clause, 'word').map(({ word }) => word);
  return (
    has(clause, 'product', 'tank') &&
    !has(clause, 'gallons') &&
    words.some((word) => decliningWords.has(word)) &&
    words.every((word) => decliningWords.has(word) || besideDeclining.has(word))
  );
}

const pointsBack =
  /\b(?:(?<!through )it(?! is| will)|(?:this|that)(?=$| one| day| for)|order|load|amount|how much|wants?|between|the day|a day|next week|new (?:location|site|store)|says?|said|is over|are done|you can(?! (?:call|reach|text|use|park)))\b/;

/** A clause on a harmless topic may hold a few unknown words, so long as it does not speak of the order. */
export function staysOnTopic(clause: Mark[], followsOrder: boolean): boolean {
  const unknown = unknownIn(clause);
  return (
    unknown.length <= MOST_UNKNOWN_WORDS &&
    !unknown.some(({ word }) => /\d{3}/.test(word)) &&
    !(followsOrder && pointsBack.test(clause.map((mark) => wordOf(mark) || '_').join(' ')))
  );
}

/** "Mike, send…" */
export const isSalutation = (clause: Mark[], text: string): boolean =>
  clause.length <= 2 &&
  clause.every(({ kind }) => kind === 'word') &&
  unknownIn(clause).length > 0 &&
  /^(?:,| -| can| please)/i.test(text.slice(clause.at(-1)?.end));

export const asksOutright = (sentence: Mark[], text: string): boolean =>
  /\b(?:needs?|please|pls|send|bring|deliver|order|like|use|take|wants?|requests?|can (?:we|i) (?:get|have))\b/i.test(
    textOf(sentence, text),
  );

const pointsAhead =
  /^(?:this|that|these|those|below|following|order|load|delivery|gallons|tanks?|numbers|figures|message|email|last)$/;

/** Words that do not point at the order, and hold no hazard, figure or unknown name. */
export function isSmallTalk(sentence: Mark[], text: string): boolean {
  const words = only(sentence, 'word').map(({ word }) => word);
  const topic = topicIn(sentence);
  return (
    /^(?:[.!]|,? (?:so|and)\b)/.test(text.slice(sentence.at(-1)?.end)) &&
    (!topic || topic === 'reason' || (topic !== 'note' && !has(sentence, 'site'))) &&
    !has(sentence, 'day', 'time', 'product', 'tank', 'count') &&
    only(sentence, 'site').every(({ match }) => match === 'whole') &&
    words.length > 1 &&
    sentence.length > 2 &&
    words.some(isKnown) &&
    words.every((word) => !hazardOf(word) && !pointsAhead.test(word) && !/\d/.test(word)) &&
    (topic === 'courtesy' ||
      topic === 'introduction' ||
      !unknownIn(sentence.slice(1)).some((mark) => isCapitalized(mark, text)))
  );
}
