import type { Load } from '@ullage/contract/loads';
import { fold } from '@ullage/dispatch/words';

const LONG_NUMBERS = /\d{5,}/g;

/**
 * A number as one capital for each three digits in a row, so that the code of a part is part of the code.
 * There are only 1,000 trigrams of digits, each in a fiftieth of all loads. A trigram of these is 25 times rarer.
 */
function codeOf(digits: string): string {
  let code = '';
  for (let at = 0; at + 3 <= digits.length; at++)
    code += String.fromCharCode(65 + (Number(digits.slice(at, at + 3)) % 26));
  return code;
}

/** What a load is found by. A folded query has no capitals, so it cannot match a code by chance. */
export function searchTextOf(load: Load): string {
  const sites = load.assignments.flatMap(({ site_code, site_name }) => [site_code, site_name]);
  const names = [load.number, load.reference, load.bol?.number, load.driver_name, ...sites];
  const text = fold(names.filter(Boolean).join('|'));
  return [text, ...(text.match(LONG_NUMBERS) ?? []).map(codeOf)].join('|');
}

/** The rarest text that the search text of every match holds. */
export function clueTo(folded: string): string {
  const [longest] = folded.match(LONG_NUMBERS)?.sort((a, b) => b.length - a.length) ?? [];
  return longest ? codeOf(longest) : folded;
}
