import type { Site, Tank } from '@ullage/contract/records';
import { gal } from '@ullage/dispatch/words';
import { common, distinct, type Mark, only } from '../scan/marks.ts';
import type { Context } from './context.ts';
import type { Finding } from './questions.ts';

type Cargo = Mark<'product' | 'tank'>;

const bareCode = (code: string) => code.toLowerCase().replace(/^(?:tank|tk|t)?[ #-]?0*(?=\d)/, '');

export const fits = (mark: Cargo, tank: Tank): boolean =>
  mark.kind === 'tank'
    ? bareCode(mark.code) === bareCode(tank.code)
    : mark.products.some(({ id }) => id === tank.product_id);

function find(
  named: Cargo[],
  site: Site,
  tanks: Tank[],
  { sifted, questions }: Context,
  alone: boolean,
): Finding<Tank> {
  // "We are low on diesel. Send 7000" names its product in the reason.
  const marks = alone && named.length === 0 ? only(sifted.low, 'product', 'tank') : named;
  if (marks.length === 0) {
    if (tanks.length === 1)
      return { values: tanks, reason: `${site.name} has one tank.`, marks, inferred: true };
    return {
      values: tanks,
      issue: 'no_supported_answer',
      reason: 'The message names no product or tank for these gallons.',
      marks,
    };
  }
  const said = questions.quote(marks);
  const each = marks.map((mark) => tanks.filter((tank) => fits(mark, tank)));
  const fitting = common(each);
  const missing = marks.filter((_, at) => each[at]?.length === 0);
  if (missing.length > 0) {
    return {
      values: tanks,
      issue: 'no_supported_answer',
      reason: `No tank at ${site.name} fits ${questions.quote(missing)}.`,
      marks,
    };
  }
  if (fitting.length === 0)
    return {
      values: distinct(each.flat()),
      issue: 'conflicting_information',
      reason: `${said} are not the same tank.`,
      marks,
    };
  if (fitting.length === 1)
    return { values: fitting, reason: `One tank at ${site.name} fits ${said}.`, marks };
  return {
    values: fitting,
    issue: 'multiple_valid_options',
    reason: `${fitting.length} tanks at ${site.name} fit ${said}.`,
    marks,
  };
}

export function decideTank(named: Cargo[], site: Site, context: Context, alone: boolean): Tank | undefined {
  const tanks = context.index.tanksAt.get(site.id) ?? [];
  return context.questions.decide<Tank>(
    {
      step: 'tank',
      option: ({ id, code, product_id, capacity }) => ({
        optionId: id,
        label: `Tank ${code}, ${context.catalog.products.get(product_id)?.name}`,
        detail: `Holds ${gal(capacity)}`,
      }),
      accept: (id) => tanks.find((tank) => tank.id === id),
    },
    find(named, site, tanks, context, alone),
  );
}
