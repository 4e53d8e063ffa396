import { parcelsFor } from '../cargo.ts';
import { sumGallons } from '../gallons.ts';
import { figure, gal } from '../words.ts';
import { otherTrailer, stows } from './fixes.ts';
import type { Rule } from './rule.ts';

export const compartmentFit: Rule = (judged) => {
  const { trailer, lines } = judged.plan;
  if (!trailer || stows(lines, trailer)) return [];
  const parcels = parcelsFor(lines, trailer).map(({ gallons }) => gallons);
  const max = sumGallons(trailer.compartments, (size) => size);
  return [
    {
      kind: 'OUT_OF_RANGE',
      rule: 'compartment_fit',
      field: 'trailer_id',
      message: `${parcels.map(figure).join(' + ')} gal cannot go in the compartments of ${trailer.code}: ${trailer.compartments.map(figure).join(' / ')}, ${gal(max)} in all.`,
      hint: `Each compartment serves one ${trailer.metered ? 'product' : 'tank'}. Change the gallons or the trailer.`,
      extra: { min: 0, max, compartments: trailer.compartments },
      fix: otherTrailer(judged),
    },
  ];
};
