import { addDays, DAY } from '@ullage/dispatch/time';
import { numberOf } from './find-figures.ts';
import type { Mark, Meaning } from './marks.ts';
import { type Page, words } from './page.ts';

const weekdays = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const months = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const weekday =
  '(mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|wen[ds]{1,2}day|thu(?:r|rs|rsday)?|fri(?:day)?|sat(?:urday)?|sun(?:day)?)';
const month =
  '(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?';
const dayOfMonth = '(\\d{1,2})(?:st|nd|rd|th)?(?!,\\d{3}\\b|[.:]\\d|_[ap]m\\b)';
// "June 9, 2000 premium" has gallons where a year might be.
const year = '(?:(?:,_| |-)(20[2-4]\\d)(?!_gal))?';
const tomorrow = '(?:tom+or+ow|tmrw?|tmw|tmro|tomoro|tomo|tomm|2morrow|2moro|tmrow)';

export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

const day = (form: Mark<'day'>['form'], dates: (today: string) => string[]): Meaning => ({
  kind: 'day',
  form,
  dates,
});
const inDays = (days: number) => day('relative', (today) => [addDays(today, days)]);

function real(year: number, month: number, dayOfMonth: number): string[] {
  const date = new Date(Date.UTC(year, month - 1, dayOfMonth));
  return date.getUTCDate() === dayOfMonth ? [date.toISOString().slice(0, 10)] : [];
}

/** With no year, it is the one that puts the date nearest to today, be that in the past. */
function date(monthName = '', dayNumber = '', yearNumber?: string): Meaning | undefined {
  const monthNumber = Number(monthName) || months.indexOf(monthName.slice(0, 3)) + 1;
  if (monthNumber < 1 || monthNumber > 12) return undefined;
  return day('date', (today) => {
    const thisYear = Number(today.slice(0, 4));
    if (yearNumber) return real(2000 + (Number(yearNumber) % 100), monthNumber, Number(dayNumber));
    return [thisYear - 1, thisYear, thisYear + 1]
      .flatMap((year) => real(year, monthNumber, Number(dayNumber)))
      .filter((date) => Math.abs(Date.parse(date) - Date.parse(today)) < 183 * DAY);
  });
}

const nextDayNumbered = (number: number) =>
  day('date', (today) => {
    const [year = 0, month = 0, current = 0] = today.split('-').map(Number);
    // A day that has just gone by is more likely a slip than an order for next month.
    return real(year, month + (number < current - 7 ? 1 : 0), number);
  });

function named(name: string, which: string): Meaning {
  const wanted = weekdays.findIndex((weekday) => weekday.startsWith(name.slice(0, 2)));
  return day('weekday', (today) => {
    const ahead = wanted - weekdayOf(today);
    const [thisWeek, nextWeek] = [addDays(today, ahead), addDays(today, ahead + 7)];
    if (/next\s+week/.test(which)) return [nextWeek];
    if (/this\s+week/.test(which)) return [thisWeek];
    // "Monday" said on a Monday, and "next Friday" said before this one, each mean two days.
    if (which.includes('next') ? ahead > 0 : ahead === 0) return [thisWeek, nextWeek];
    return [ahead > 0 ? thisWeek : nextWeek];
  });
}

const ordinals =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const ordinal = `(${ordinals.join('|')})`;
const numbered = (ordinal = '') => ordinals.indexOf(ordinal) + 1;

const forms: [RegExp, (match: RegExpExecArray) => Meaning | undefined][] = [
  [words('(20\\d\\d)[-/](\\d\\d?)[-/](\\d\\d?)'), ([, y, m, d]) => date(m, d, y)],
  [words('(\\d\\d?)[-./](\\d\\d?)[-./](20[2-4]\\d|[2-4]\\d)'), ([, m, d, y]) => date(m, d, y)],
  [
    words('(?<!\\d/)(?!1/[234] (?:load|tank|truck|of))(\\d\\d?)/(\\d\\d?)(?!/\\d|,\\d{3}\\b)'),
    ([, m, d]) => date(m, d),
  ],
  [
    words('(?<=\\b(?:on|for|date:) |\\b(?=0\\d-))(\\d\\d?)-(\\d\\d?)(?![:,]\\d|_[ap]m)'),
    ([, m, d]) => date(m, d),
  ],
  [words(`${month}_(?:the )?${dayOfMonth}${year}`), ([, m, d, y]) => date(m, d, y)],
  [words(`(?<!tank )${dayOfMonth}(?: of |-|_)${month}${year}`), ([, d, m, y]) => date(m, d, y)],
  [
    words(
      '(?:the |(?<=(?:day|mon|tues?|weds?|thur?s?|fri|sat|sun) ))(\\d\\d?)(?:st|nd|rd|th)(?! (?:st|street|ave|tank|load|stop|drop|one|gate|entrance))',
    ),
    ([, number]) => nextDayNumbered(Number(number)),
  ],
  [words(`${month} (?:the )?${ordinal}`), ([, m, d]) => date(m, String(numbered(d)))],
  [
    words(`(?<=(?:on|for|day) )the ${ordinal}(?=_(?:[,.]|$|please|at |by ))`),
    ([, d]) => nextDayNumbered(numbered(d)),
  ],
  [words(`(?:the )?day after ${tomorrow}`), () => inDays(2)],
  [
    words('in (\\d|two|three|four|five) days', '(\\d|two|three|four|five) days from (?:now|today)'),
    ([, a, b]) => inDays(numberOf(a ?? b ?? '')),
  ],
  [words(`(?:a|one) week from (?:today|(${tomorrow}))`), ([, later]) => inDays(later ? 8 : 7)],
  [words(`${tomorrow}(?:'?s)?`), () => inDays(1)],
  [
    words(
      "(?:later )?(?:today|2day|tdy)(?:'?s)?",
      '(?:later )?this(?= (?:morning|afternoon|evening|am|pm)\\b)',
    ),
    () => inDays(0),
  ],
  [words('toni(?:ght|te)'), () => inDays(0)],
  [
    words('asap|a\\.s\\.a\\.p|as soon as (?:possible|you can)|right away|immediately'),
    () => day('asap', (today) => [today]),
  ],
  [
    words(
      `(?<!(?:last|past|following|other) )((?:next|this) week(?:,| on)? |(?:this coming|this|coming|next) )?${weekday}(?:'?s)?(,? (?:of )?(?:next|this) week)?`,
    ),
    ([all, before = '', name = '', after = '']) =>
      /days$/.test(all) ? undefined : named(name, before + after),
  ],
  // These name no day, and are harmless beside one.
  [words("this week(?:'?s)?|for the week(?:end)?"), () => ({ kind: 'idiom' })],
];

export function findDays(page: Page): void {
  for (const [pattern, read] of forms) page.claim(pattern, read);
}
