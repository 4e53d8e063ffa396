import type { Rule } from './rule.ts';

export const tankRedTagged: Rule = ({ plan }) =>
  plan.lines
    .filter(({ tank }) => tank.red_tagged)
    .map(({ path, tank }) => ({
      kind: 'VALIDATION',
      rule: 'tank_red_tagged',
      field: `${path}.tank_id`,
      message: `Tank ${tank.code} is red-tagged: the law prohibits delivery to it.`,
      hint: 'Leave this tank off the load until the tag is lifted.',
    }));
