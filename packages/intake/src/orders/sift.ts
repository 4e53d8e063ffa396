import { distinct, type Mark, only, type Topic, wordOf } from './scan/marks.ts';
import { everydayNames } from './scan/shorthand.ts';
import {
  besideDeclining,
  decliningWords,
  hazardOf,
  isKnown,
  plainWords,
  timingWords,
  topicOf,
} from './scan/vocabulary.ts';

/** A message's marks, by what they mean for the order. */
export interface Sifted {
  /** The order itself: sites, products, tanks, gallons, days and times. */
  order: Mark[];
  hazards: Mark<'word'>[];
  /** Words that might matter and were not understood. */
  unread: Mark[];
  /** Products and tanks that are not wanted this time. */
  declined: Mark[];
  /** Products and tanks that are said to be low. */
  low: Mark[];
  /** What a delivery note names. It must agree with the order. */
  mentioned: Mark[];
  /** Where the sender says they are from. */
  origin: Mark[];
  /** The clauses that the driver should see. */
  notes: Mark[][];
}

const MOST_UNKNOWN_WORDS = 3;

export function runsOf<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const runs = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!runs.get(key)?.push(item)) runs.set(key, [item]);
  }
  return [...runs.values()];
}

const unknownIn = (marks: Mark[]) => only(marks, 'word').filter(({ word }) => !isKnown(word));
const has = (marks: Mark[], ...kinds: Mark['kind'][]) => marks.some(({ kind }) => kinds.includes(kind));

function topicIn(marks: Mark[]): Topic | undefined {
  const said = marks.map((mark) => (mark.kind === 'idiom' ? mark.topic : undefined));
  const implied = marks.map((mark) => topicOf(wordOf(mark)));
  return [...said, ...implied].find((topic) => topic && topic !== 'sign-off');
}

function declines(clause: Mark[]): boolean {
  const words = only(clause, 'word').map(({ word }) => word);
  return (
    has(clause, 'product', 'tank') &&
    !has(clause, 'gallons') &&
    words.some((word) => decliningWords.has(word)) &&
    words.every((word) => decliningWords.has(word) || besideDeclining.has(word))
  );
}

/** Where a signature may begin: at a sign-off, a dash or a new row, once the figures are over. */
function signatureStart(marks: Mark[], text: string): number {
  const last = marks.findLastIndex(({ kind }) => kind === 'gallons');
  const opening = marks.find((mark, at) => {
    const previous = marks[at - 1];
    if (at <= last || !previous) return false;
    if (mark.kind === 'idiom' && mark.topic === 'sign-off') return true;
    const dashed = /\s[-–—~]/.test(text.slice(previous.end, mark.start));
    return unknownIn([mark]).length > 0 && (dashed || mark.sentence > previous.sentence);
  });
  return opening?.start ?? text.length;
}

/** A name, a title or a firm: capitalized words, or a lower-case name after a sign-off or a dash. */
function isSignature(clause: Mark[], text: string, signedOff: boolean): boolean {
  if (has(clause, 'gallons', 'day', 'time', 'product', 'tank', 'count')) return false;
  const words = only(clause, 'word').filter(({ word }) => !/^(?:of|and|at|the)$/.test(word));
  const lowerCase = words.filter(({ start }) => !/\p{Lu}/u.test(text.charAt(start)));
  const shouted =
    words.length > 2 && words.every(({ start, end }) => !/\p{Ll}/u.test(text.slice(start, end)));
  if (shouted || words.some(({ word }) => /\d/.test(word) && !signedOff)) return false;
  if (lowerCase.length === 0) return words.length <= 6;
  if (lowerCase.every(({ word }) => /^(?:manager|mgr|office|owner|desk|supervisor|dept|lead)$/.test(word)))
    return true;
  const dashed = /[-–—~] ?$/.test(text.slice(Math.max(0, (clause[0]?.start ?? 0) - 2), clause[0]?.start));
  return (signedOff || dashed) && words.length === 1 && unknownIn(words).length === 1;
}

/** A name that opens a message, as in "Mike, send…". With no site named, it might be that of a site. */
const isSalutation = (clause: Mark[], marks: Mark[], text: string) =>
  clause.length <= 2 &&
  clause.every(({ kind }) => kind === 'word') &&
  unknownIn(clause).length > 0 &&
  /^(?:,| -| can| please)/i.test(text.slice(clause.at(-1)?.end).slice(0, 8)) &&
  has(marks, 'site');

function siftAside(clause: Mark[], topic: Topic, sifted: Sifted, text: string): void {
  const sites = only(clause, 'site');
  const cargo = only(clause, 'product', 'tank');
  if (topic === 'introduction') {
    const from = clause.findIndex((mark) => /^(?:at|from|with)$/.test(wordOf(mark)));
    sifted.origin.push(...(sites.length > 0 || from < 0 ? sites : unknownIn(clause.slice(from))));
    sifted.order.push(...cargo, ...only(clause, 'day', 'time'));
  } else if (topic === 'reason') {
    sifted.order.push(...sites.filter(({ match }) => match !== 'unsure'));
    sifted.low.push(...cargo);
  } else if (topic === 'note') {
    const named = cargo.filter(({ start, end }) => !everydayNames.test(text.slice(start, end).toLowerCase()));
    sifted.mentioned.push(
      ...sites.filter(({ match }) => match !== 'unsure'),
      ...named,
      ...only(clause, 'day'),
    );
    sifted.notes.push(clause);
  } else if (
    clause.every((mark) => !/^(?:for|hope|appreciate)/.test(wordOf(mark))) &&
    /^(?:h[eiyo]|good|morn|yo)/i.test(text.slice(clause[0]?.start, clause[0]?.end))
  ) {
    // A greeting may run straight on into the order.
    sifted.order.push(...sites, ...cargo, ...only(clause, 'day', 'time'));
  }
}

/** Accounts for every word: it is part of the order, harmless, a hazard, or not understood. */
export function sift(marks: Mark[], text: string): Sifted {
  const sifted: Sifted = {
    order: [],
    hazards: [],
    unread: [],
    declined: [],
    low: [],
    mentioned: [],
    origin: [],
    notes: [],
  };
  const signature = signatureStart(marks, text);
  const signOff = only(marks, 'idiom').find(({ topic, start }) => topic === 'sign-off' && start >= signature);
  for (const sentence of runsOf(marks, (mark) => mark.sentence)) {
    let topicSoFar: Topic | undefined;
    const sentenceTopic = topicIn(sentence);
    for (const clause of runsOf(sentence, (mark) => mark.clause)) {
      const start = clause[0]?.start ?? 0;
      if (declines(clause)) {
        sifted.declined.push(...only(clause, 'product', 'tank'));
        continue;
      }
      const words = only(clause, 'word');
      const timing = has(clause, 'day', 'time') && !has(clause, 'gallons');
      const strange = words.filter(
        ({ word }) => !plainWords.has(word) && !hazardOf(word) && !(timing && timingWords.has(word)),
      );
      const unknown = unknownIn(words);
      const ownTopic = topicIn(clause);
      const topic = ownTopic ?? topicSoFar ?? sentenceTopic;
      const isAside = ownTopic
        ? unknown.length <= MOST_UNKNOWN_WORDS && !unknown.some(({ word }) => /\d{3}/.test(word))
        : strange.length > 0 && unknown.length === 0 && !has(clause, 'day', 'site', 'product', 'tank');
      topicSoFar = ownTopic ?? topicSoFar;
      sifted.hazards.push(...words.filter(({ word }) => hazardOf(word)));
      if (start >= signature && isSignature(clause, text, start >= (signOff?.start ?? Infinity))) {
        sifted.origin.push(...only(clause, 'site'));
        if (ownTopic === 'note' && !signOff) sifted.notes.push(clause);
      } else if (clause[0] === marks[0] && isSalutation(clause, marks, text)) continue;
      else if (topic && isAside && !has(clause, 'gallons')) siftAside(clause, topic, sifted, text);
      else {
        for (const mark of clause) sifted.order.push(mark);
        for (const mark of strange) sifted.unread.push(mark);
        // "Thanks for the 7000" is about fuel, and orders none.
        sifted.unread.push(
          ...only(clause, 'idiom').filter(({ start, end }) => /^than.* for/i.test(text.slice(start, end))),
        );
      }
    }
  }
  return { ...sifted, order: distinct(sifted.order) };
}
