import { otherTrailer } from './fixes.ts';
import type { Rule } from './rule.ts';

export const equipmentOffAllowlist: Rule = (judged) => {
  const { trailer, stops } = judged.plan;
  const refusing = stops.flatMap(({ site }) => {
    const allowed = site?.allowed_trailer_ids;
    return trailer && allowed?.length && !allowed.includes(trailer.id) ? [site?.name] : [];
  });
  if (refusing.length === 0) return [];
  return [
    {
      rule: 'equipment_off_allowlist',
      field: 'trailer_id',
      message: `Trailer ${trailer?.code} is not on the list of trailers for ${[...new Set(refusing)].join(' or ')}.`,
      fix: otherTrailer(judged),
    },
  ];
};
