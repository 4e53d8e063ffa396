import { someGallons } from '@ullage/contract/fields';
import type { Tank } from '@ullage/contract/records';
import { gal, tankWords } from '@ullage/dispatch/words';
import { distinct, type Mark } from '../scan/marks.ts';
import type { Context } from './context.ts';
import type { Finding } from './questions.ts';

function find(
  marks: Mark<'gallons'>[],
  tank: Tank | undefined,
  { questions, message }: Context,
): Finding<number> {
  const values = distinct(marks.map(({ gallons }) => gallons));
  const [first, second] = marks;
  const said = questions.quote(marks);
  if (!first) return { values, issue: 'no_supported_answer', reason: 'The message gives no gallons.', marks };
  if (values.length > 1)
    return {
      values,
      issue: 'conflicting_information',
      reason: `${said} are given for the same drop.`,
      marks,
    };
  const saidInSubject =
    marks.length === 2 && first.row === 0 && second?.row !== 0 && /^subject:/i.test(message.text);
  if (second && !saidInSubject) {
    const reason = `${said} is given more than once, and may be one drop or several.`;
    return {
      values: [first.gallons, first.gallons * marks.length],
      issue: 'multiple_valid_options',
      reason,
      marks,
    };
  }
  if (tank && first.gallons > tank.capacity) {
    const reason = `${said} is more than the ${gal(tank.capacity)} that ${tankWords(tank)} holds.`;
    return { values: [], issue: 'conflicting_information', reason, marks };
  }
  return { values, reason: `The message says ${said}.`, marks };
}

export const decideGallons = (
  marks: Mark<'gallons'>[],
  tank: Tank | undefined,
  context: Context,
): number | undefined =>
  context.questions.decide<number>(
    {
      step: 'gallons',
      option: (gallons) => ({ optionId: String(gallons), label: gal(gallons) }),
      accept: (figure) => someGallons.safeParse(Number(figure)).data,
    },
    find(marks, tank, context),
  );
