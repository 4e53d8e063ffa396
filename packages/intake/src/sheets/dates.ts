import type { DateOrder } from '@ullage/contract/imports';
import { DAY } from '@ullage/dispatch/time';
import { Unreadable } from './unreadable.ts';

/** A date, a time of day, or both. Neither the server's zone nor today's date ever enters into it. */
export interface Moment {
  day?: string;
  /** Seconds after midnight, up to a whole day. */
  seconds?: number;
  offset?: string;
  /** A whole serial number, which is a date or its midnight. */
  isSerial?: boolean;
}

const MONTHS = 'january february march april may june july august september october november december';
const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const WEEKDAY = /^(sun|mon|tue|wed|thu|fri|sat)[a-z]{0,6}\.?,? /;
const SERIAL_ZERO = Date.UTC(1899, 11, 30);

const YEAR_FIRST = /^(?<year>\d{4})([-/.]?)(?<month>\d\d|(?<=\D)\d(?=\D))\2(?<day>\d\d|(?<=\D)\d)(?!\d)/;
const NUMERIC = /^(?<a>\d\d?)(?<mark>[-/.]) ?(?<b>\d\d?)\k<mark> ?(?<year>\d{4}|\d\d)(?![\d:])/;
const NAMED = [
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[-/. ]*(?:of )?(?<month>[a-z]{3,9})[-/., ]*(?<year>\d{4}|\d\d)(?![\d:]| ?[ap]\.?m)/,
  /^(?<month>[a-z]{3,9})[-/. ]*(?<day>\d\d?)(?:st|nd|rd|th)?[-/., ]+(?<year>\d{4}|\d\d)(?![\d:]| ?[ap]\.?m)/,
  /^(?<year>\d{4})[-/. ](?<month>[a-z]{3,9})[-/. ](?<day>\d\d?)(?!\d)/,
];
const CLOCK = /^(\d\d?)(?:[:.h]?(\d\d)(?::(\d\d)(?:\.\d+)?)?)? ?(?:([ap])\.?m?\.?|h|hrs)?$/;
const OFFSET = / ?(?:(z|utc|gmt)|(?:utc|gmt)?([+-](?:0\d|1[0-4])):?([0-5]\d)?)$/;

export const plain = (cell: string): string => cell.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

const unreadable = () =>
  new Unreadable(
    'invalid_format',
    'is not a date or time that can be read',
    "Write it with its year, in the site's own time, such as 2027-06-14 06:00.",
  );

/** The order that a date such as 25/04/2027 proves; `either` for 03/04/2027; `dotted` for 03.04.2027. */
export function orderOf(cell: string): DateOrder | 'either' | 'dotted' | undefined {
  const { a, b, mark } = NUMERIC.exec(plain(cell).replace(WEEKDAY, ''))?.groups ?? {};
  if (!a || Number(a) === Number(b) || Math.min(Number(a), Number(b)) > 12) return undefined;
  if (Number(a) > 12) return 'day_first';
  if (Number(b) > 12) return 'month_first';
  return mark === '.' ? 'dotted' : 'either';
}

function dayOf(parts: Record<string, string | undefined>, order: DateOrder): string {
  const [first, second] = order === 'day_first' ? [parts.b, parts.a] : [parts.a, parts.b];
  const { year = '', month = first ?? '', day = second } = parts;
  const monthAt = /\d/.test(month)
    ? Number(month) - 1
    : MONTHS.split(' ').findIndex((name) => name.startsWith(month));
  const date = new Date(Date.UTC(Number(year.padStart(4, '20')), monthAt, Number(day)));
  if (date.getUTCMonth() !== monthAt || date.getUTCDate() !== Number(day)) {
    throw new Unreadable('invalid_format', 'is not a day of the calendar');
  }
  return date.toISOString().slice(0, 10);
}

function clockOf(text: string): Moment {
  const [zone = '', utc, hours, minutes = '00'] = OFFSET.exec(text) ?? [];
  const time = text.slice(0, text.length - zone.length).replace(/^(12 )?noon$/, '12pm');
  if (time === 'midnight') return { seconds: DAY / 1000 };
  const [, h, m = '0', s = '0', half] = CLOCK.exec(time) ?? [];
  const hour = half ? (Number(h) % 12) + (half === 'p' ? 12 : 0) : Number(h);
  const seconds = hour * 3600 + Number(m) * 60 + Number(s);
  const isClock = seconds <= DAY / 1000 && Number(m) < 60 && Number(s) < 60 && !(half && Number(h) > 12);
  if (!isClock) throw unreadable();
  return { seconds, offset: zone ? (utc ? 'Z' : `${hours}:${minutes}`) : undefined };
}

function serialOf(serial: number): Moment {
  // Exports round the fraction, so the nearest minute is what was typed.
  const minutes = Math.round(serial * 1440);
  const day = new Date(SERIAL_ZERO + Math.floor(minutes / 1440) * DAY).toISOString().slice(0, 10);
  if (serial < 1) return { seconds: minutes * 60 };
  return minutes % 1440 === 0 ? { day, isSerial: true } : { day, seconds: (minutes % 1440) * 60 };
}

export function readMoment(cell: string, order: DateOrder): Moment {
  const whole = plain(cell);
  if (/^([3-7]\d{4}([.,]\d+)?|0[.,]\d+)$/.test(whole)) return serialOf(Number(whole.replace(',', '.')));
  const text = whole.replace(WEEKDAY, '');
  const match = [YEAR_FIRST, NUMERIC, ...NAMED].map((form) => form.exec(text)).find(Boolean);
  // In "06:00-12:00" the second time is no offset, which only a time that follows its date can have.
  if (!match?.groups && whole.includes('-')) throw unreadable();
  if (!match?.groups) return clockOf(whole);

  const day = dayOf(match.groups, order);
  const weekday = WEEKDAY.exec(whole)?.[1];
  if (weekday && weekday !== WEEKDAYS[new Date(day).getUTCDay()]) {
    throw new Unreadable('invalid_format', `names another weekday than that of ${day}`);
  }
  const time = text.slice(match[0].length).replace(/^(t|,? (at |@ ?|- )?|,)/, '');
  // Nor is it in "6/14/2027 06:00-12:00", where a program would have written the T or the seconds.
  if (/ \d\d?:?\d\d ?-(09|1\d)/.test(text)) throw unreadable();
  return time ? { day, ...clockOf(time) } : { day };
}

/** "2027-06-14T06:00:00", with the offset if one was written. */
export function isoOf(day: string, { seconds = 0, offset = '' }: Moment): string {
  return new Date(Date.parse(day) + seconds * 1000).toISOString().slice(0, 19) + offset;
}
