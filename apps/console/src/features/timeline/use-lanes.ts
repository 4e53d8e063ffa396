import { useQuery } from '@tanstack/react-query';
import type { Load } from '@ullage/contract/loads';
import { addDays, overlaps } from '@ullage/dispatch/time';
import { fold } from '@ullage/dispatch/words';
import { useMemo } from 'react';
import type { BoardFilters } from '../board/use-board-filters.ts';
import { pending } from '../changes/change-one.ts';
import { dayQuery } from '../loads/queries.ts';
import { useRecords } from '../records/use-records.ts';
import type { Axis } from './axis.ts';
import { type Lane, lanesOf, tripSpan } from './lanes.ts';

/** The trips of another day that reach into this one's timeline, as a night shift's do. */
function useReachingIn(day: string, axis: Axis): Load[] {
  const { data } = useQuery(dayQuery(day));
  return useMemo(
    () => data?.filter((load) => load.driver_id && overlaps(tripSpan(load), axis)) ?? [],
    [data, axis],
  );
}

/** The day by driver, with each pending load where it was dropped. Under a filter, those who match come first. */
export function useLanes(
  all: Load[],
  shown: Load[],
  axis: Axis,
  { day, q, status, attention }: BoardFilters,
): { lanes: Lane[]; unassigned: Load[] } {
  const drivers = useRecords('drivers').data;
  const underWay = pending.useValue();
  const [before, after] = [useReachingIn(addDays(day, -1), axis), useReachingIn(addDays(day, 1), axis)];
  return useMemo(() => {
    const ids = new Set(shown.map(({ id }) => id));
    const isShown = ({ id }: Load) => ids.has(id);
    const drawn = [...before, ...all, ...after]
      .filter((load) => load.status !== 'cancelled' || (status === 'cancelled' && isShown(load)))
      .map((load) => underWay.get(load.id) ?? load);
    const lanes = lanesOf([...(drivers?.values() ?? [])], drawn, axis, isShown);
    const wanted = fold(q);
    const matches = ({ driver, bars }: Lane) =>
      bars.some(({ faint }) => !faint) || (wanted !== '' && fold(driver.name).includes(wanted));
    return {
      lanes:
        q || status || attention
          ? [...lanes.filter(matches), ...lanes.filter((lane) => !matches(lane))]
          : lanes,
      unassigned: drawn.filter((load) => !load.driver_id && isShown(load)),
    };
  }, [before, all, after, shown, axis, q, status, attention, drivers, underWay]);
}
