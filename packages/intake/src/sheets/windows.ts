import { DAY, HOUR } from '@ullage/dispatch/time';
import { isoOf, type Moment, plain } from './dates.ts';
import { momentWords, type Row } from './row.ts';
import { Unreadable } from './unreadable.ts';

export interface Window {
  window_start: string;
  window_end: string;
}

const WHOLE_DAY = DAY / 1000;
/** 22:00 to 04:00 ends the next day. 12:00 to 06:00 is likelier a slip, and is left for the rules to refuse. */
const LONGEST_NIGHT = (16 * HOUR) / 1000;

/** The two ends of "06:00-12:00", "6am to noon" or "2027-06-14 22:00 – 04:00". */
export function splitRange(text: string): string[] {
  const ends = plain(text).split(/ (?:to|until|through|-) | ?(?:[–—]|\.\.) ?/);
  if (ends.length > 1) return ends;
  return (
    /^((?:.* )?(?:[\d:.]+ ?[ap]?\.?m?\.?|noon)) ?- ?([\d:.]+ ?[ap]?\.?m?\.?|noon|midnight)$/
      .exec(plain(text))
      ?.slice(1) ?? ends
  );
}

function rangeIn(row: Row): Moment[] | undefined {
  return row.read('window', (text) => {
    if (/^(any ?time|any|all day)$/i.test(text)) return [{}];
    const ends = splitRange(text);
    const moments = ends.map((end) => row.momentIn('window', end));
    const [start = {}, end] = moments;
    if (ends.length > 2 || (!end && start.seconds !== undefined)) {
      throw new Unreadable('invalid_format', 'is not a window', 'Write both ends, such as 06:00-12:00.');
    }
    // "1-5pm" starts at 13:00, and "6-5pm" at 06:00. "4-11pm" can be either.
    const isHalfSaid = /p\.?m?\.?$/.test(ends[1] ?? '') && /(^| )[1-9](:\d\d)?$/.test(ends[0] ?? '');
    const afternoon = (start.seconds ?? 0) + WHOLE_DAY / 2;
    if (isHalfSaid && afternoon < (end?.seconds ?? 0)) start.seconds = afternoon;
    if (start.day) row.spell('window', moments.map(momentWords).join(' to '));
    return moments;
  });
}

/** A row's window: from two full times, from a date with two times of day, or from a date alone. */
export function readWindow(row: Row): Window | undefined {
  const faults = row.errors.length;
  const [date, endDate, range] = [row.moment('date'), row.moment('end_date'), rangeIn(row)];
  const start = { ...date, ...(row.moment('window_start') ?? range?.[0]) };
  const end = { ...endDate, ...(row.moment('window_end') ?? range?.[1]) };
  if (row.errors.length > faults) return undefined;
  if (!start.day) {
    const field = row.has('date') ? 'date' : 'window_start';
    return row.missing(field, start.seconds === undefined && !row.has('date') ? 'window start' : 'date');
  }

  const isTimed = start.seconds !== undefined;
  if (end.seconds === undefined) {
    const isLeftBlank = !end.day && (isTimed || (!date && row.has('window_end')));
    if (isLeftBlank) return row.missing('window_end', 'window end');
    if (isTimed && !end.isSerial) return row.missing('window_end', 'time of day at which the window ends');
    if (isTimed) row.spell('window_end', momentWords({ ...end, seconds: 0 }));
    else row.sheet.notes.add('A date without times is read as a window of that whole day.');
    end.seconds = isTimed ? 0 : WHOLE_DAY;
  }
  // As a start, "midnight" is the one that begins the day.
  const opens = (start.seconds ?? 0) % WHOLE_DAY;
  const isOvernight = !end.day && end.seconds < opens && end.seconds + WHOLE_DAY - opens <= LONGEST_NIGHT;
  const closes = end.seconds + (isOvernight || (!end.day && end.seconds === 0) ? WHOLE_DAY : 0);
  return {
    window_start: isoOf(start.day, { ...start, seconds: opens }),
    window_end: isoOf(end.day ?? start.day, {
      offset: end.day ? end.offset : (end.offset ?? start.offset),
      seconds: closes,
    }),
  };
}

/** One time, from its own column or with the row's date. */
export function readTime(
  row: Row,
  field: string,
  label: string,
  date: Moment | undefined,
): string | undefined {
  const moment = { ...date, ...row.moment(field) };
  if (moment.day && (moment.seconds !== undefined || moment.isSerial)) return isoOf(moment.day, moment);
  return row.missing(field, `${label}, with its date and its time of day`);
}
