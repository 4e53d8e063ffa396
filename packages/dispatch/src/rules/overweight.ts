import { weigh } from '../cargo.ts';
import { lb } from '../words.ts';
import { reduceTo } from './fixes.ts';
import type { Rule } from './rule.ts';

export const overweight: Rule = ({
  plan: { trailer, tractor, lines },
  thresholds: { max_gross_lb: max },
}) => {
  if (!trailer || !lines[0]) return [];
  const { gross, estimated } = weigh(lines, trailer, tractor);
  if (gross <= max) return [];
  const largest = lines.reduce((a, b) => (b.quantity > a.quantity ? b : a));
  const legal = Math.floor(largest.quantity - (gross - max) / largest.product.lb_per_gal);
  return [
    {
      // A guessed tare cannot prove the truck illegal.
      ...(!estimated && { kind: 'OUT_OF_RANGE' }),
      rule: 'overweight',
      field: 'trailer_id',
      message: `The truck ${estimated ? 'would weigh about' : 'weighs'} ${lb(gross)}, which is ${lb(gross - max)} over the limit of ${lb(max)}.`,
      hint: estimated ? "The tractor's or the trailer's tare is only a default." : undefined,
      extra: { min: 0, max, gross_lb: gross },
      fix: reduceTo({ lines: [largest], gallons: largest.quantity }, legal),
    },
  ];
};
