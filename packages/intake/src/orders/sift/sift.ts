import { groupsOf, has, type Mark, only, type Topic, textOf, wordOf } from '../scan/marks.ts';
import { everydayNames } from '../scan/shorthand.ts';
import { hazardOf, plainWords, timingWords } from '../scan/vocabulary.ts';
import {
  asksOutright,
  declines,
  isSalutation,
  isSmallTalk,
  staysOnTopic,
  topicIn,
  unknownIn,
} from './asides.ts';
import { signatureTest } from './signature.ts';

const roles = [
  /** The order itself: sites, products, tanks, gallons, days and times. */
  'order',
  'hazards',
  /** Words that might matter and were not understood. */
  'unread',
  /** Products and tanks that are not wanted this time. */
  'declined',
  /** Products and tanks that are said to be low. */
  'low',
  /** What a delivery note names. It must agree with the order. */
  'mentioned',
  /** Where the sender says they are from. */
  'origin',
  /** What the driver should see. */
  'notes',
] as const;

/** A message's marks, by what they mean for the order. */
export type Sifted = Record<(typeof roles)[number], Mark[]>;

function siftAside(clause: Mark[], topic: Topic, text: string): Partial<Sifted> {
  const sites = only(clause, 'site');
  const sureSites = sites.filter(({ match }) => match !== 'unsure');
  const cargo = only(clause, 'product', 'tank');
  const details = only(clause, 'product', 'tank', 'day', 'time');
  if (topic === 'reason') return { order: sureSites, low: cargo };
  if (topic === 'note') {
    const named = cargo.filter((mark) => !everydayNames.test(textOf([mark], text).toLowerCase()));
    return { mentioned: [...sureSites, ...named, ...only(clause, 'day')], notes: clause };
  }
  if (topic === 'introduction') {
    const from = clause.findIndex((mark) => /^(?:at|from|with)$/.test(wordOf(mark)));
    return { origin: sites.length > 0 || from < 0 ? sites : unknownIn(clause.slice(from)), order: details };
  }
  // A greeting may run straight on into the order.
  const greets = /^(?:hi|hello|hey|howdy|good|morning|yo)\b(?!.*\bhope)/i.test(textOf(clause, text));
  return greets ? { order: [...sites, ...details] } : {};
}

/** The words of a clause that may not stand in an order. "Thanks for the 7000" orders nothing. */
function strangeIn(clause: Mark[], text: string): Mark[] {
  const timing = has(clause, 'day', 'time') && !has(clause, 'gallons');
  return clause.filter((mark) =>
    mark.kind === 'word'
      ? !plainWords.has(mark.word) && !hazardOf(mark.word) && !(timing && timingWords.has(mark.word))
      : mark.kind === 'idiom' && /^th.* for/i.test(textOf([mark], text)),
  );
}

const hazardsIn = (marks: Mark[]) => marks.filter((mark) => hazardOf(wordOf(mark)));

/** Accounts for every word: it is part of the order, harmless, a hazard, or not understood. */
export function sift(marks: Mark[], text: string): Sifted {
  const sentences = groupsOf(marks, ({ sentence }) => sentence);
  const request = sentences.find((sentence) => has(sentence, 'gallons')) ?? [];
  const requestStart = request[0]?.start ?? 0;
  // With no site named, any unknown word might be the name of one.
  const namesSite = has(marks, 'site');
  const isOutright = namesSite && asksOutright(request, text);
  const isReply = /^subject:\s*re:/i.test(text);
  const isSignature = signatureTest(marks, text);

  const figureStart = only(request, 'gallons')[0]?.start ?? 0;
  // In "Hot today! Send it Thursday" only one day is the order's.
  const isChatDay = (mark: Mark) => has(request, 'day') && /^today$/i.test(textOf([mark], text));
  const isTalkAhead = (words: Mark[]) =>
    isOutright &&
    (words.at(-1)?.end ?? 0) < figureStart &&
    isSmallTalk(
      words.map((mark) => (isChatDay(mark) && !request.includes(mark) ? { ...mark, kind: 'idiom' } : mark)),
      text,
    );

  function siftClause(clause: Mark[], topicNearby?: Topic): Partial<Sifted> {
    const topic = topicIn(clause);
    const strange = strangeIn(clause, text);
    if (isSignature(clause))
      return { origin: only(clause, 'site'), notes: has(clause, 'word') || topic !== 'note' ? [] : clause };
    if (namesSite && clause[0] === marks[0] && isSalutation(clause, text)) return {};
    if (!has(clause, 'gallons') && staysOnTopic(clause, (clause[0]?.start ?? 0) > requestStart)) {
      if (topic) return siftAside(clause, topic, text);
      const carriesOn =
        strange.length > 0 &&
        unknownIn(clause).length === 0 &&
        !has(clause, 'day', 'site', 'product', 'tank');
      if (topicNearby && carriesOn) return siftAside(clause, topicNearby, text);
    }
    return { order: clause, unread: strange };
  }

  const parts = sentences.flatMap((sentence): Partial<Sifted>[] => {
    const [first] = sentence;
    // The subject of a reply is quoted from the earlier message.
    if (isReply && first?.row === 0)
      return [{ origin: only(sentence, 'site'), hazards: hazardsIn(sentence) }];
    if (isTalkAhead(sentence)) return [{ order: only(sentence, 'site') }];
    let topic = topicIn(sentence);
    return groupsOf(sentence, ({ clause }) => clause).map((clause) => {
      // In "Lakeside is thirsty and Harbor needs 4000" the first word may be another site.
      if (unknownIn(clause.slice(0, 1)).length === 0 && isTalkAhead(clause))
        return { order: only(clause, 'site') };
      topic = topicIn(clause) ?? topic;
      if (declines(clause)) return { declined: only(clause, 'product', 'tank') };
      return { ...siftClause(clause, topic), hazards: hazardsIn(clause) };
    });
  });
  return Object.fromEntries(roles.map((role) => [role, parts.flatMap((part) => part[role] ?? [])])) as Sifted;
}
