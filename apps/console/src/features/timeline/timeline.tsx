import { skipToken, useQuery } from '@tanstack/react-query';
import type { RankedDriver } from '@ullage/contract/board';
import type { Load } from '@ullage/contract/loads';
import { HOUR } from '@ullage/dispatch/time';
import { type CSSProperties, type DragEvent, useLayoutEffect, useMemo, useRef } from 'react';
import { loadBlock, useSession } from '../account/session.ts';
import { cursor, useCursorKeys } from '../board/cursor.ts';
import { type BoardFilters, useSelection } from '../board/use-board-filters.ts';
import type { Concerns } from '../board/use-concerns.ts';
import { rankingQuery } from '../changes/ranking.ts';
import { axisOf, boxOf, NAMES_WIDTH, xOf } from './axis.ts';
import { DriverLane } from './driver-lane.tsx';
import { Ghost } from './ghost.tsx';
import { Hours } from './hours.tsx';
import { heightOf, type Lane, tripSpan } from './lanes.ts';
import { aimAt, drop, moving } from './moving.ts';
import { Unassigned } from './unassigned.tsx';
import { useLanes } from './use-lanes.ts';
import { useMoveKeys } from './use-move-keys.ts';
import { useRows } from './use-rows.ts';
import './timeline.css';

interface TimelineProps {
  /** The day's loads, and those of them that the filters leave. */
  all: Load[];
  shown: Load[];
  concerns: Concerns;
  filters: BoardFilters;
}

const shape = { keyOf: ({ driver }: Lane) => driver.id, heightOf, head: 32 };

/** Empty where the drivers could not be ranked. */
function useRanking(load: Load | undefined): RankedDriver[] | undefined {
  const { data, isError } = useQuery(
    load ? rankingQuery(load) : { queryKey: [] as string[], queryFn: skipToken },
  );
  return isError ? [] : data;
}

function onDrop(event: DragEvent) {
  event.preventDefault();
  drop();
}

function onDragOver(event: DragEvent) {
  if (!event.defaultPrevented) aimAt(undefined);
}

export function Timeline({ all, shown, concerns, filters }: TimelineProps) {
  const session = useSession();
  const { timezone } = session.organization;
  const axis = useMemo(() => axisOf(filters.day, timezone), [filters.day, timezone]);
  const { lanes, unassigned } = useLanes(all, shown, axis, filters);
  const common = { concerns, selected: useSelection(), mayMove: !loadBlock(session) };

  const scroller = useRef<HTMLElement>(null);
  const [at, move] = [cursor.useValue(), moving.useValue()];
  const kept = lanes.findIndex(({ bars }) => bars.some(({ load }) => load.id === at));
  const rows = useRows(lanes, scroller, shape, kept);
  const ranking = useRanking(move?.load);
  const ranked = useMemo(() => new Map(ranking?.map((driver) => [driver.trip.driver_id, driver])), [ranking]);
  const aimed = lanes.findIndex(({ driver }) => driver.id === move?.aim?.driver_id);
  const inOrder = useMemo(
    () => [
      ...unassigned,
      ...lanes.flatMap(({ bars }) => bars.filter(({ faint }) => !faint).map(({ load }) => load)),
    ],
    [unassigned, lanes],
  );
  useCursorKeys(inOrder);
  useMoveKeys(lanes, axis, ranking);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only as it opens, never under the person's hand
  useLayoutEffect(() => {
    const from =
      filters.day === filters.today ? Date.now() - 4 * HOUR : tripSpan(all[0] as Load).start - HOUR;
    scroller.current?.scrollTo({ left: xOf(axis, Math.floor(from / HOUR) * HOUR - HOUR / 2) - NAMES_WIDTH });
  }, []);

  const size = { width: xOf(axis, axis.end), height: rows.getTotalSize(), '--names': `${NAMES_WIDTH}px` };
  const windows = (move?.load ?? all.find(({ id }) => id === at))?.assignments.slice(0, 1) ?? [];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys do all that a drop does
    <div className="timeline" onDrop={onDrop} onDragOver={onDragOver}>
      <Unassigned loads={unassigned} {...common} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, even with no load in it */}
      <section className="lanes" aria-label="Timeline" tabIndex={0} ref={scroller}>
        <div style={size as CSSProperties}>
          <Hours axis={axis} />
          {windows.map(({ window_start: start, window_end: end }) => (
            <div
              key={start}
              className="window"
              style={boxOf(axis, { start: Date.parse(start), end: Date.parse(end) })}
            />
          ))}
          {rows.getVirtualItems().map(({ index, start }) => {
            const lane = lanes[index] as Lane;
            return (
              <DriverLane
                key={lane.driver.id}
                {...{ lane, axis, ...common }}
                top={start}
                ranked={ranked.get(lane.driver.id)}
              />
            );
          })}
          {move && (
            <Ghost
              {...{ move, axis, ranking }}
              lane={lanes[aimed]}
              top={rows.measurementsCache[aimed]?.start ?? 0}
            />
          )}
        </div>
      </section>
    </div>
  );
}
