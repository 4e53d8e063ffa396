import type { Site } from '@ullage/contract/records';
import { common, distinct, type Mark, only } from '../scan/marks.ts';
import { isKnown } from '../scan/vocabulary.ts';
import { bareSender } from '../sender.ts';
import type { Context } from './context.ts';
import type { Finding } from './questions.ts';

const LONGEST_ALIAS = 60;

/** Where no site is named, the first words that nobody knows may be the name of one. */
export function strangeName({ sifted }: Context): Mark[] {
  const unknown = only([...sifted.unread, ...sifted.origin], 'word').filter(
    ({ word }) => !isKnown(word) && !/^\d/.test(word),
  );
  const [first] = unknown;
  const run = first
    ? only([...sifted.unread, ...sifted.origin], 'word').filter(({ clause }) => clause === first.clause)
    : [];
  const end = run.findIndex((mark, at) => mark.start > (run[at - 1]?.end ?? mark.start) + 1);
  return run.slice(0, end < 0 ? 6 : Math.min(end, 6));
}

function find(named: Mark<'site'>[], context: Context): Finding<Site> {
  const { message, index, sifted, questions } = context;
  const senders = index.senders.get(bareSender(message.sender ?? '')) ?? [];
  const strange = strangeName(context);
  const marks = named.length > 0 ? named : only(sifted.origin, 'site');
  const aliasOf = (words: Mark[]) => {
    const [only, other] = questions.evidence(words);
    return only && !other && only.text.length <= LONGEST_ALIAS ? only.text : undefined;
  };
  if (named.length === 0 && strange.length > 0) {
    const values = distinct([...marks.flatMap(({ sites }) => sites), ...senders]);
    const reason = `No site goes by ${questions.quote(strange)}.`;
    return { values, issue: 'no_supported_answer', reason, marks: strange, alias: aliasOf(strange) };
  }
  if (marks.length === 0) {
    if (senders.length === 1)
      return { values: senders, reason: 'The sender orders for this site alone.', marks, inferred: true };
    if (senders.length === 0)
      return { values: [], issue: 'no_supported_answer', reason: 'The message names no site.', marks };
    return {
      values: senders,
      issue: 'multiple_valid_options',
      reason: `The message names no site, and its sender orders for ${senders.length}.`,
      marks,
    };
  }
  const said = questions.quote(marks);
  const fitting = common(marks.map(({ sites }) => sites));
  const all = distinct(distinct(marks.map(({ sites }) => sites)).flat());
  const alias = marks.some(({ match }) => match === 'whole') ? undefined : aliasOf(marks);
  if (all.length === 0 || marks.every(({ match }) => match === 'unsure')) {
    return { values: all, issue: 'no_supported_answer', reason: `No site goes by ${said}.`, marks, alias };
  }
  if (fitting.length === 0)
    return { values: all, issue: 'conflicting_information', reason: `${said} are not the same site.`, marks };
  if (fitting.length === 1)
    return { values: fitting, reason: `${said} fits this site alone.`, marks, inferred: named.length === 0 };
  const own = common([senders, fitting]);
  if (own.length === 1)
    return {
      values: own,
      reason: `Of the sites that match ${said}, the sender orders for this one.`,
      marks,
      inferred: true,
    };
  return {
    values: fitting,
    issue: 'multiple_valid_options',
    reason: `${fitting.length} sites match ${said}.`,
    marks,
    alias,
  };
}

export const decideSite = (named: Mark<'site'>[], context: Context): Site | undefined =>
  context.questions.decide<Site>(
    {
      step: 'site',
      option: ({ id, name, code, region }) => ({
        optionId: id,
        label: name,
        detail: [code, region].filter(Boolean).join(', '),
      }),
      accept: (id) => [context.catalog.sites.get(id)].find((site) => !site?.archived),
    },
    find(named, context),
  );
