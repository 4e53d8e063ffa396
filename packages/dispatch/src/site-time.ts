import type { FieldError } from '@ullage/contract/findings';
import { HOUR, instantsOf, isoIn } from './time.ts';
import { dayWords } from './words.ts';

/** The instant that a written time means at a site, or the error that says why it means none or two. */
export function readSiteTime(written: string, zone: string, field: string): number | FieldError {
  const [first, second] = instantsOf(written, zone);
  if (first !== undefined && second === undefined) return first;

  const clock = `${written.slice(11, 16)} on ${dayWords(written.slice(0, 10))}`;
  if (first !== undefined && second !== undefined) {
    const options = [isoIn(first, zone), isoIn(second, zone)];
    return {
      kind: 'VALIDATION',
      field,
      rule: 'time_repeated',
      message: `${clock} happens twice in ${zone}, as the clocks go back.`,
      hint: `Choose another time, or give the offset: ${options.join(' or ')}.`,
      extra: { options },
      fix: { label: `Use the first ${written.slice(11, 16)}`, field, value: options[0] },
    };
  }
  const hourLater = new Date(Date.parse(`${written}Z`) + HOUR).toISOString().slice(0, 16);
  return {
    kind: 'VALIDATION',
    field,
    rule: 'time_skipped',
    message: `${clock} does not exist in ${zone}, as the clocks go forward.`,
    fix: { label: `Use ${hourLater.slice(11)}`, field, value: hourLater },
  };
}
