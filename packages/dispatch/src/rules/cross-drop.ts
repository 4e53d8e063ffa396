import type { Product } from '@ullage/contract/records';
import type { Rule } from './rule.ts';

/** Why a product would spoil what a tank holds, if it would. */
export function contamination(poured: Product, held: Product): string | undefined {
  const winterBlend = poured.family === 'kerosene' && held.family === 'diesel';
  if (poured.family !== held.family && !winterBlend) return 'it is another kind of fuel';
  if (poured.dyed && !held.dyed) return 'dye would spoil the clear fuel';
  if ((poured.octane ?? Infinity) < (held.octane ?? 0))
    return `${poured.octane} octane is below ${held.octane}`;
  if ((poured.ethanol_pct ?? 0) > (held.ethanol_pct ?? Infinity)) {
    return `${poured.ethanol_pct}% ethanol is above ${held.ethanol_pct}%`;
  }
  return undefined;
}

export const crossDrop: Rule = ({ plan, catalog }) =>
  plan.lines.flatMap(({ path, tank, product }) => {
    const held = catalog.products.get(tank.product_id);
    const reason = held && contamination(product, held);
    if (!reason) return [];
    const field = `${path}.product_id`;
    return {
      kind: 'VALIDATION',
      rule: 'cross_drop',
      field,
      message: `${product.name} cannot go into tank ${tank.code}, which holds ${held.name}: ${reason}.`,
      fix: { label: `Use ${held.name}`, field, value: held.id },
    };
  });
