import { timeWords } from '../words.ts';
import type { Rule } from './rule.ts';

export const windowPast: Rule = ({ plan, now }) =>
  plan.stops.flatMap(({ path, window, zone }) => {
    if (!window || window.end > now) return [];
    return {
      rule: 'window_past',
      field: `${path}.window_end`,
      message: `The window is over: it closed ${timeWords(window.end, zone)}.`,
      hint: 'Check the date.',
    };
  });
