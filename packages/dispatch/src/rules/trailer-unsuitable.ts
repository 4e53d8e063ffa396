import { otherTrailer } from './fixes.ts';
import type { Rule } from './rule.ts';

export const trailerUnsuitable: Rule = (judged) => {
  const { trailer, lines } = judged.plan;
  const barred = lines.filter(({ product }) => trailer && !trailer.families.includes(product.family));
  if (!trailer || barred.length === 0) return [];
  const names = [...new Set(barred.map(({ product }) => product.name))].join(' or ');
  return [
    {
      kind: 'VALIDATION',
      rule: 'trailer_unsuitable',
      field: 'trailer_id',
      message: `Trailer ${trailer.code} may not carry ${names}. It is for ${trailer.families.join(', ')}.`,
      fix: otherTrailer(judged),
    },
  ];
};
