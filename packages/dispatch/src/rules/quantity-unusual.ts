import { gal } from '../words.ts';
import type { Rule } from './rule.ts';

export const quantityUnusual: Rule = ({ drops, catalog, thresholds: { min_gallons, unusual_ratio } }) =>
  drops.flatMap(({ gallons, lines: [{ path, tank }] }) => {
    const usual = catalog.tankFacts.get(tank.id)?.usual_quantity;
    const odd = usual && (gallons < usual / unusual_ratio || gallons > usual * unusual_ratio);
    if (gallons === 0 || (gallons >= min_gallons && !odd)) return [];
    return {
      rule: 'quantity_unusual',
      field: `${path}.quantity`,
      message: odd
        ? `${gal(gallons)} is far from the ${gal(usual)} that tank ${tank.code} usually takes.`
        : `${gal(gallons)} for tank ${tank.code} is under the ${gal(min_gallons)} of a small drop.`,
      hint: 'Check for a missing or extra digit.',
    };
  });
