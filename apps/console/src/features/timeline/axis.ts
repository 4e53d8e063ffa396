import { HOUR, instantsOf, isoIn, MINUTE, type Span } from '@ullage/dispatch/time';

/** A day's timeline. It runs from the evening before to the morning after, at one pixel a minute. */
export interface Axis extends Span {
  zone: string;
  /** On the company's clock, which may skip or repeat one. */
  hours: { at: number; date: string; clock: string }[];
}

const HOURS_BEFORE_NOON = 16;
const HOURS = 38;

/** The drivers' names stand to the left of the hours. */
export const NAMES_WIDTH = 156;

export function axisOf(day: string, zone: string): Axis {
  // Counted from noon, because a clock change can skip midnight.
  const start = (instantsOf(`${day}T12:00`, zone)[0] ?? Date.parse(day)) - HOURS_BEFORE_NOON * HOUR;
  const hours = Array.from({ length: HOURS }, (_, index) => {
    const at = start + index * HOUR;
    const local = isoIn(at, zone);
    return { at, date: local.slice(0, 10), clock: local.slice(11, 16) };
  });
  return { start, end: start + HOURS * HOUR, zone, hours };
}

export const xOf = (axis: Axis, at: number): number => NAMES_WIDTH + (at - axis.start) / MINUTE;

export const timeAt = (axis: Axis, x: number): number => axis.start + (x - NAMES_WIDTH) * MINUTE;

/** What lies beyond the axis is drawn at its end, so that it can still be reached. */
export function clipped(axis: Axis, { start, end }: Span): Span {
  const from = Math.max(axis.start, Math.min(start, axis.end - HOUR));
  return { start: from, end: Math.min(axis.end, Math.max(end, from + HOUR / 2)) };
}

export function boxOf(axis: Axis, span: Span): { left: number; width: number } {
  const { start, end } = clipped(axis, span);
  return { left: xOf(axis, start), width: (end - start) / MINUTE };
}
