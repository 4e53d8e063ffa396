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
const OFFSETS_KEPT = 20_000;
const offsets = new Map<string, Map<number, number>>();

function offsetAt(at: number, zone: string): number {
  const known = offsets.get(zone) ?? new Map<number, number>();
  const quarter = Math.floor(at / QUARTER);
  let offset = known.get(quarter);
  if (offset === undefined) {
    if (known.size >= OFFSETS_KEPT) known.clear();
    offset = tzOffset(zone, new Date(at)) * MINUTE;
    offsets.set(zone, known.set(quarter, offset));
  }
  return offset;
}

const twoDigits = (count: number) => String(Math.floor(count)).padStart(2, '0');

/** An instant as ISO 8601 with the zone's offset, so that its first 16 characters are the local time. */
export function isoIn(at: number, zone: string): string {
  const offset = offsetAt(at, zone);
  const local = new Date(at + offset).toISOString().slice(0, Math.trunc(at) % 1000 === 0 ? -5 : -1);
  const minutes = Math.abs(offset) / MINUTE;
  return `${local}${offset < 0 ? '-' : '+'}${twoDigits(minutes / 60)}:${twoDigits(minutes % 60)}`;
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
