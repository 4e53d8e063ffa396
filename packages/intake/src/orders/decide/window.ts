import { date } from '@ullage/contract/fields';
import { addDays, dateIn, instantsOf, isoIn, MINUTE, type Span } from '@ullage/dispatch/time';
import { dayWords, timeWords } from '@ullage/dispatch/words';
import type { Line } from '../pair/line.ts';
import { WHOLE_DAY } from '../scan/find-times.ts';
import { common, distinct, type Mark } from '../scan/marks.ts';
import type { Context } from './context.ts';
import type { Finding } from './questions.ts';

const FARTHEST_DAYS = 90;
const EVENING = { from: 18 * 60, to: WHOLE_DAY.to };
const NOON = 12 * 60;

export interface Window extends Span {
  day: string;
  zone: string;
}

type Hours = typeof WHOLE_DAY;

const overlap = (all: Hours[]): Hours => ({
  from: Math.max(...all.map(({ from }) => from)),
  to: Math.min(...all.map(({ to }) => to)),
});

/** Undefined where the times given cannot all hold. */
function hoursOf(times: Mark<'time'>[], tonight: boolean): Hours | undefined {
  const parts = [...times.filter(({ vague, from }) => vague && from > 0), ...(tonight ? [EVENING] : [])];
  const clocks = times.filter(({ vague }) => !vague);
  if (clocks.length + parts.length === 0) return WHOLE_DAY;
  const hours = overlap(clocks.length > 0 ? clocks : parts);
  const agree = parts.every(({ from }) => (from < NOON ? hours.from < NOON : hours.to > NOON));
  const late = parts.some(({ from }) => from >= NOON) && hours.from === 0;
  return hours.from < hours.to && agree ? { ...hours, from: late ? NOON : hours.from } : undefined;
}

/** The instants at which the zone's clock shows this many minutes into the day. */
const instants = (day: string, minutes: number, zone: string) =>
  instantsOf(new Date(Date.parse(day) + minutes * MINUTE).toISOString().slice(0, 16), zone);

export function decideWindow(
  { days, times }: Pick<Line, 'days' | 'times'>,
  zone: string,
  context: Context,
): Window | undefined {
  const { message, questions } = context;
  const received = Math.floor(Date.parse(message.received_at) / MINUTE) * MINUTE;
  const today = dateIn(received, zone);
  const marks = [...days, ...times];
  const said = questions.quote(marks);
  const hours = hoursOf(
    times,
    days.some(({ start, end }) => /^toni/i.test(message.text.slice(start, end))),
  );

  function windowOn(day: string, { from, to }: Hours = WHOLE_DAY): Window | undefined {
    const [[start, again], [end, endAgain]] = [instants(day, from, zone), instants(day, to, zone)];
    if (start === undefined || end === undefined || again || endAgain || end <= received) return undefined;
    return { day, zone, start: Math.max(start, received), end };
  }
  const bestOn = (day: string) => windowOn(day, hours) ?? windowOn(day);
  const open = (issue: Finding<Window>['issue'], reason: string, dates: string[]): Finding<Window> => {
    const offered = dates.some((day) => day >= today)
      ? dates
      : [0, 1, 2].map((ahead) => addDays(today, ahead));
    return { values: offered.toSorted().flatMap((day) => bestOn(day) ?? []), issue, reason, marks };
  };

  function find(): Finding<Window> {
    // In "asap tomorrow", asap names no day.
    const firm = days.filter(
      (day) =>
        day.form !== 'asap' || !days.some((other) => other.form !== 'asap' && other.phrase === day.phrase),
    );
    const dated = firm.filter(({ form }) => form === 'date').flatMap(({ dates }) => dates(today));
    // Beside a date, a weekday is that of any week.
    const each = firm.map(({ form, dates }) =>
      form === 'weekday' && dated[0]
        ? [
            ...dates(today),
            ...dates(addDays(dated[0], -1)),
            ...dates(addDays(dated[0], -7)).filter((day) => day === dated[0]),
          ]
        : dates(today),
    );
    const [day, other] = distinct(common(each));
    const all = distinct(firm.flatMap(({ dates }) => dates(today)));
    if (days.length === 0)
      return open('no_supported_answer', 'The message gives no day for this delivery.', []);
    if (all.length === 0) return open('no_supported_answer', `${said} is no date.`, []);
    if (!day) return open('conflicting_information', `${said} do not name the same day.`, all);
    if (other) return open('multiple_valid_options', `${said} could be either of two days.`, [day, other]);
    if (day < today) return open('conflicting_information', `${said} had passed when the message came.`, []);
    if (day > addDays(today, FARTHEST_DAYS))
      return open('no_supported_answer', `${said} is over ${FARTHEST_DAYS} days away.`, [day]);
    if (!hours) return open('conflicting_information', `The times in ${said} do not agree.`, [day]);
    const window = windowOn(day, hours);
    if (window)
      return { values: [window], reason: `${said}, read at ${timeWords(received, zone)} site time.`, marks };
    const trouble = day === today ? 'had passed when the message came' : 'falls in a change of the clocks';
    return open('conflicting_information', `${said} ${trouble}.`, [day, addDays(day, 1)]);
  }

  const clock = (at: number) => isoIn(at, zone).slice(11, 16);
  return questions.decide<Window>(
    {
      step: 'window',
      option: ({ day, start, end }) => ({
        optionId: day,
        label: dayWords(day),
        detail: `${clock(start)} to ${clock(end).replace('00:00', '24:00')}`,
      }),
      accept: (day) => (date.safeParse(day).success ? bestOn(day) : undefined),
    },
    find(),
  );
}
