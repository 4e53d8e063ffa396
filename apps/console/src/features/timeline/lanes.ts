import type { Load } from '@ullage/contract/loads';
import type { Driver } from '@ullage/contract/records';
import { HOUR, type Span } from '@ullage/dispatch/time';
import { type Axis, clipped } from './axis.ts';

interface Bar {
  load: Load;
  /** Trips that overlap go one under another. */
  level: number;
  /** It is another day's, or the filters leave it out. It is drawn all the same, or its driver would look free. */
  faint: boolean;
}

export interface Lane {
  driver: Pick<Driver, 'id' | 'name'>;
  bars: Bar[];
  levels: number;
  off: Span[];
}

/** Stands for the length of a trip that has no start yet. */
const USUAL_TRIP = 2 * HOUR;
const LEVEL_HEIGHT = 40;

export const topOf = (level: number): number => 4 + level * LEVEL_HEIGHT;
export const heightOf = ({ levels }: Lane): number => topOf(levels) + 1;

export function tripSpan({ start_at, end_at, assignments }: Load): Span {
  const start = Date.parse(start_at ?? assignments[0]?.window_start ?? '');
  return { start, end: start_at && end_at ? Date.parse(end_at) : start + USUAL_TRIP };
}

function timeOff({ time_off }: Pick<Driver, 'time_off'>, { hours }: Axis): Span[] {
  return time_off.flatMap(({ from, to }) => {
    const off = hours.filter(({ date }) => from <= date && date <= to).map(({ at }) => at);
    return off.length > 0 ? [{ start: Math.min(...off), end: Math.max(...off) + HOUR }] : [];
  });
}

function stack(loads: Load[], axis: Axis, isShown: (load: Load) => boolean): Pick<Lane, 'bars' | 'levels'> {
  const ends: number[] = [];
  const bars = loads
    .map((load) => ({ load, ...clipped(axis, tripSpan(load)) }))
    .sort((a, b) => a.start - b.start)
    .map(({ load, start, end }) => {
      const free = ends.findIndex((other) => other <= start);
      const level = free < 0 ? ends.length : free;
      ends[level] = end;
      return { load, level, faint: !isShown(load) };
    });
  return { bars, levels: Math.max(1, ends.length) };
}

const byName = new Intl.Collator('en-US', { numeric: true });

/** A lane for each driver, by name. One who has been archived keeps theirs on the days that they drove. */
export function lanesOf(
  drivers: Pick<Driver, 'id' | 'name' | 'time_off'>[],
  loads: Load[],
  axis: Axis,
  isShown: (load: Load) => boolean,
): Lane[] {
  const byDriver = new Map(drivers.map((driver) => [driver.id, { driver, own: [] as Load[] }]));
  for (const load of loads) {
    const { driver_id: id, driver_name } = load;
    if (!id) continue;
    if (!byDriver.has(id))
      byDriver.set(id, { driver: { id, name: driver_name ?? '', time_off: [] }, own: [] });
    byDriver.get(id)?.own.push(load);
  }
  return [...byDriver.values()]
    .sort((a, b) => byName.compare(a.driver.name, b.driver.name))
    .map(({ driver, own }) => ({ driver, off: timeOff(driver, axis), ...stack(own, axis, isShown) }));
}
