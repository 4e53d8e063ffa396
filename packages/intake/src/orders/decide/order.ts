import { dateIn } from '@ullage/dispatch/time';
import type { Stop } from '../drafts.ts';
import { distinct, type Mark, only, wordOf } from '../scan/marks.ts';
import { hazardOf } from '../scan/vocabulary.ts';
import type { Context } from './context.ts';
import type { Finding, Question } from './questions.ts';
import { fits } from './tank.ts';

const yes = (label: string): Question<true> => ({
  step: 'order',
  option: () => ({ optionId: 'yes', label }),
  accept: (optionId) => optionId === 'yes' || undefined,
});

export const isNewOrder = yes('A new order');

/** Whether the message is a new order at all. */
export function findOrder(
  { sifted: { hazards, order, low }, questions }: Context,
  objection?: string,
): Finding<true> {
  const hazard = hazardOf(wordOf(hazards.find((mark) => wordOf(mark) !== '?') ?? hazards[0]));
  const substance = only([...order, ...low], 'gallons', 'product', 'tank', 'site');
  if (hazard) {
    const marks = hazards.filter((mark) => hazardOf(wordOf(mark)) === hazard);
    const issue = hazard === 'It offers a choice' ? 'multiple_valid_options' : 'no_supported_answer';
    return { values: [true], issue, reason: `${hazard}: ${questions.quote(marks)}.`, marks: hazards };
  }
  if (substance.length === 0)
    return { values: [true], issue: 'no_supported_answer', reason: 'It asks for no fuel.', marks: [] };
  if (objection) return { values: [true], issue: 'no_supported_answer', reason: objection, marks: [] };
  return { values: [true], reason: 'Nothing in it cancels, changes or questions an order.', marks: [] };
}

/** What the rest of the message says against the order as it was read. */
function contradictions(stops: Stop[], { sifted, message }: Context): Mark[] {
  const tanks = stops.flatMap(({ drops }) => drops.flatMap(({ tank }) => tank ?? []));
  const isOrdered = (mark: Mark<'product' | 'tank'>) => tanks.some((tank) => fits(mark, tank));
  const agrees = (mark: Mark) => {
    if (mark.kind === 'product' || mark.kind === 'tank') return isOrdered(mark);
    if (mark.kind === 'site') return stops.some(({ site }) => site && mark.sites.includes(site));
    if (mark.kind === 'count')
      return mark.count === stops.length || (mark.of === 'lines' && mark.count === tanks.length);
    return stops.some(
      ({ site, window }) =>
        site &&
        window &&
        mark.kind === 'day' &&
        mark.dates(dateIn(Date.parse(message.received_at), site.timezone)).includes(window.day),
    );
  };
  const low = only(sifted.low, 'product', 'tank');
  return [
    ...only(sifted.declined, 'product', 'tank').filter(isOrdered),
    ...(low.some(isOrdered) ? [] : low),
    ...[...sifted.mentioned, ...only(sifted.order, 'count')].filter((mark) => !agrees(mark)),
  ];
}

/** Asked last, and only if some words are left over once all else is read. */
export function decideRest(stops: Stop[], unread: Mark[], context: Context): void {
  const { questions } = context;
  const whole = stops.every(({ site, window, drops }) => site && window && drops.every(({ tank }) => tank));
  const against = whole ? contradictions(stops, context) : [];
  const marks = distinct([...against, ...unread]);
  if (marks.length === 0) return;
  const said = questions.quote(against.length > 0 ? against : unread);
  questions.decide<true>(yes('The draft is right as it stands'), {
    values: [true],
    issue: against.length > 0 ? 'conflicting_information' : 'no_supported_answer',
    reason:
      against.length > 0
        ? `${said} does not agree with the rest of the order.`
        : `Not understood, and might change the order: ${said}.`,
    marks,
  });
}
