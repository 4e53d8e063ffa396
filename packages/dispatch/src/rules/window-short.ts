import { HOUR } from '../time.ts';
import { durationWords } from '../words.ts';
import { timeFix } from './fixes.ts';
import type { Rule } from './rule.ts';

export const windowShort: Rule = ({ plan, thresholds }) =>
  plan.stops.flatMap(({ path, window, zone }) => {
    const least = thresholds.min_window_hours * HOUR;
    const length = window ? window.end - window.start : 0;
    if (!window || length <= 0 || length >= least) return [];
    const field = `${path}.window_end`;
    return {
      rule: 'window_short',
      field,
      message: `The window is ${durationWords(length)} long. Under ${durationWords(least)} is hard to meet.`,
      fix: timeFix('End', field, window.start + least, zone),
    };
  });
