import { HOUR } from '../time.ts';
import { timeWords } from '../words.ts';
import { timeFix } from './fixes.ts';
import type { Rule } from './rule.ts';

const USUAL_WINDOW = 6 * HOUR;

export const windowInverted: Rule = ({ plan }) =>
  plan.stops.flatMap(({ path, window, zone }) => {
    if (!window || window.end > window.start) return [];
    const field = `${path}.window_end`;
    return {
      kind: 'VALIDATION',
      rule: 'window_inverted',
      field,
      message: `The window ends ${timeWords(window.end, zone)}, which is not after its start, ${timeWords(window.start, zone)}.`,
      fix: timeFix('End', field, window.start + USUAL_WINDOW, zone),
    };
  });
