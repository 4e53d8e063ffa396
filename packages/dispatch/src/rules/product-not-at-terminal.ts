import type { Rule } from './rule.ts';

export const productNotAtTerminal: Rule = ({ plan: { terminal, lines } }) =>
  lines
    .filter(({ product }) => terminal?.product_ids && !terminal.product_ids.includes(product.id))
    .map(({ path, product }) => ({
      kind: 'VALIDATION',
      rule: 'product_not_at_terminal',
      field: `${path}.product_id`,
      message: `${terminal?.name} does not carry ${product.name}.`,
      hint: 'Choose another terminal, or put this product on another load.',
    }));
