import type { Meaning } from './marks.ts';
import { type Page, words } from './page.ts';

export const WHOLE_DAY = { from: 0, to: 24 * 60 };
const NOON = 12 * 60;
const hours = (count: number) => count * 60;

const half = '_(?:[ap]\\.m\\.?|[ap]m|[ap](?![a-z]|\\x20[a-z]))';
const exact = `(?:\\d\\d?(?::?[0-5]\\d)?${half}|\\d\\d?:[0-5]\\d|0\\d[0-5]\\d|(?:12_)?(?:noon|midnight)|midday)`;
const clock = `(?:${exact}|\\d\\d?(?: o'?clock)?|[12]\\d[03]0)(?![,.]\\d{3}\\b|_(?:k|gal[a-z]{0,4})\\b)`;
const lead = '(?:(?:between|btwn?|from) )?';
const range = words(
  `(?<!\\d[,.])${lead}(${clock})_(?:-|to|thru|through|until|till?)_(${clock})(?:_hrs)?`,
  `(?:between|btwn?) (${clock}) (?:and|&) (${clock})`,
);
const bound = words(
  `(before|by|no later than|nlt|not after|until|till?|after|not before|no earlier than|from|at|@|around|about)_(${clock})(?:_hrs)?`,
);
const point = words(`(?<!\\d[,.])${exact}`);

/** Minutes after midnight. An hour with no am or pm is taken as in a working day, from 5 to 4. */
function minutesOf(time: string): number {
  if (/noon|midday/.test(time)) return NOON;
  if (/midnight/.test(time)) return WHOLE_DAY.to;
  const [, hour = '', minute = '0', suffix] =
    /^(\d\d?):?(\d\d)?\s*([ap])?/.exec(time.replace(/^(\d)(\d\d)(?!\d)/, '$1:$2')) ?? [];
  const minutes = hours(Number(hour)) + Number(minute);
  if (suffix) return Number(hour) > 12 ? Number.NaN : (minutes % NOON) + (suffix === 'p' ? NOON : 0);
  return /^[1-4](?:\D|$)/.test(time) ? minutes + NOON : minutes;
}

const isBare = (time: string) => /^[1-9]\d?(?::\d\d)?$/.test(time);
const looksLikeGallons = (time: string) => /^[12]\d{3}$/.test(time);

function between(from: number, to: number, vague = false): Meaning | undefined {
  return from < WHOLE_DAY.to && to <= 2 * WHOLE_DAY.to && from < to
    ? { kind: 'time', from, to, vague }
    : undefined;
}

function readRange([all, ...times]: RegExpExecArray): Meaning | undefined {
  const [first = '', last = ''] = times.filter(Boolean);
  if (looksLikeGallons(first) && !(/^[12]\d{3}$|^0/.test(last) && /^[bf]|hrs|\d-\d/.test(all)))
    return undefined;
  let from = /midnight/.test(first) ? 0 : minutesOf(first);
  let to = minutesOf(last);
  if (isBare(first) && /[ap]/.test(last)) from = (from % NOON) + (to - (from % NOON) > NOON ? NOON : 0);
  if (to <= from && isBare(last) && to < NOON) to += NOON;
  // A night window ends the next morning, but "2pm to 10am" is a slip.
  if (to <= from && from >= hours(17) && to <= hours(8)) to += WHOLE_DAY.to;
  return Math.max(from, minutesOf(last)) > WHOLE_DAY.to ? undefined : between(from, to);
}

const around = (minutes: number) => between(minutes, minutes + hours(2));

function readBound([, word = '', time = '']: RegExpExecArray): Meaning | undefined {
  const minutes = minutesOf(time);
  if (minutes > WHOLE_DAY.to) return undefined;
  if (/^(?:after|from|not\s+before|no\s+earlier)/.test(word)) return between(minutes, WHOLE_DAY.to);
  if (!/^(?:at|@|around|about)/.test(word)) return between(0, minutes);
  return looksLikeGallons(time) && word !== 'at' ? undefined : around(minutes);
}

const partsOfDay: [RegExp, number, number][] = [
  [words('any_time(?: of day)?|all day|whenever'), 0, 24],
  [
    words(
      '(?:first|1st) thing(?: in the (?:morning|am))?|early(?: in the)?(?: morning| am)?(?! afternoon| evening| next| this)',
    ),
    5,
    9,
  ],
  [words('(?:at |by |before )?(?:dawn|sunrise|daybreak)|(?:at|by|before) open(?:ing)?'), 4, 7],
  [words('(?:mid|late)(?:-|_)morning'), 9, 12],
  [words('before lunch|morning|morn|(?<!\\bi )a\\.?m'), 6, 12],
  [words('lunch_time|around lunch'), 11, 14],
  [words('(?:(?:early|mid|late)(?:-|_))?afternoon|after lunch|aft|p\\.?m'), 12, 18],
  [words('(?:early )?evening|eve'), 17, 22],
  [words('(?<!last )night|overnight'), 18, 24],
  [
    words(
      '(?:by |before )?(?:(?:the )?end of (?:the )?(?:business )?day|eod|cob|close of business)|(?:by|before) (?:close|closing|we close)',
    ),
    6,
    18,
  ],
];

export function findTimes(page: Page): void {
  page.claim(range, readRange);
  page.claim(bound, readBound);
  page.claim(point, ([time]) => around(minutesOf(time)));
  for (const [pattern, from, to] of partsOfDay)
    page.claim(pattern, () => between(hours(from), hours(to), true));
}
