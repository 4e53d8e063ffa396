import { tzOffset } from '@date-fns/tz/tzOffset';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A stretch of time, in milliseconds since 1970. */
export interface Span {
  start: number;
  end: number;
}

/** Spans that only touch do not overlap. */
export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** Clocks change only on a quarter hour, and asking Intl takes longer than all the rest of reading a time. */
const QUARTER = 15 * MINUTE;
const QUARTERS_KEPT = 20_000;
type Quarter = { offset: number; iso?: string };
const quarters = new Map<string, Map<number, Quarter>>();

function quarterAt(at: number, zone: string): Quarter {
  const known = quarters.get(zone) ?? new Map<number, Quarter>();
  const number = Math.floor(at / QUARTER);
  let quarter = known.get(number);
  if (!quarter) {
    if (known.size >= QUARTERS_KEPT) known.clear();
    quarter = { offset: tzOffset(zone, new Date(at)) * MINUTE, iso: undefined };
    quarters.set(zone, known.set(number, quarter));
  }
  return quarter;
}

const offsetAt = (at: number, zone: string) => quarterAt(at, zone).offset;
const twoDigits = (count: number) => String(Math.floor(count)).padStart(2, '0');

function isoWith(at: number, offset: number): string {
  const local = new Date(at + offset).toISOString().slice(0, Math.trunc(at) % 1000 === 0 ? -5 : -1);
  const minutes = Math.abs(offset) / MINUTE;
  return `${local}${offset < 0 ? '-' : '+'}${twoDigits(minutes / 60)}:${twoDigits(minutes % 60)}`;
}

/** An instant as ISO 8601 with the zone's offset, so that its first 16 characters are the local time. */
export function isoIn(at: number, zone: string): string {
  const quarter = quarterAt(at, zone);
  if (at % QUARTER !== 0) return isoWith(at, quarter.offset);
  quarter.iso ??= isoWith(at, quarter.offset);
  return quarter.iso;
}

export const dateIn = (at: number, zone: string): string => isoIn(at, zone).slice(0, 10);

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/**
 * The instants that a written time can mean. With an offset there is one. A local time has none
 * when the clocks skip it, and two when they repeat it.
 */
export function instantsOf(time: string, zone: string): number[] {
  if (/(Z|[+-]\d\d:\d\d)$/.test(time)) return [Date.parse(time)];
  const wall = Date.parse(`${time}Z`);
  const [before, after] = [offsetAt(wall - DAY, zone), offsetAt(wall + DAY, zone)];
  if (before === after) return [wall - before];
  return [before, after].map((offset) => wall - offset).filter((at) => at + offsetAt(at, zone) === wall);
}
