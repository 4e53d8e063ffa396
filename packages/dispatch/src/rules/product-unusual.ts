import { contamination } from './cross-drop.ts';
import type { Rule } from './rule.ts';

export const productUnusual: Rule = ({ plan, catalog }) =>
  plan.lines.flatMap(({ path, tank, product }) => {
    const held = catalog.products.get(tank.product_id);
    if (!held || held.id === product.id || contamination(product, held)) return [];
    const field = `${path}.product_id`;
    return {
      rule: 'product_unusual',
      field,
      message: `Tank ${tank.code} holds ${held.name}, and this line is ${product.name}.`,
      fix: { label: `Use ${held.name}`, field, value: held.id },
    };
  });
