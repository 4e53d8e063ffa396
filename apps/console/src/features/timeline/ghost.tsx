import { useQuery } from '@tanstack/react-query';
import type { RankedDriver } from '@ullage/contract/board';
import type { Findings } from '@ullage/contract/findings';
import type { Load } from '@ullage/contract/loads';
import { isoIn } from '@ullage/dispatch/time';
import { LoaderCircle } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { api } from '../../api/api.ts';
import { failureOf } from '../../api/recovery.ts';
import { Keys } from '../../ui/keys.tsx';
import { type Placement, placedAs } from '../changes/change-one.ts';
import { verdictOf } from '../changes/ranking.ts';
import { editOf } from '../changes/undo.ts';
import { type Axis, boxOf } from './axis.ts';
import { type Lane, topOf, tripSpan } from './lanes.ts';
import { type Move, placementOf } from './moving.ts';

/** A load that is only passing over a place is not judged there. */
const REST_MS = 60;

function usePreview(load: Load, placement: Placement | undefined, ready: boolean) {
  return useQuery({
    queryKey: ['drop', load.id, load.version, placement],
    async queryFn({ signal }): Promise<Findings> {
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
      signal.throwIfAborted();
      return api.previewChange({ id: load.id, change: editOf(load, placement ?? {}).change }, { signal });
    },
    enabled: ready && placement !== undefined,
    gcTime: 0,
  });
}

interface GhostProps {
  move: Move;
  axis: Axis;
  /** The lane that the load is held over, and its top. */
  lane?: Lane;
  top: number;
  /** Undefined while it is on its way. */
  ranking?: RankedDriver[];
}

/** Where the load would land, and what the rules say of that. */
export function Ghost({ move, axis, lane, top, ranking }: GhostProps) {
  const { load } = move;
  const byKeys = move.grip === undefined;
  const placement = placementOf(move, ranking);
  const { data: findings, error } = usePreview(load, placement, ranking !== undefined);
  const placed = placedAs(load, placement ?? {});
  const trip = tripSpan(placed);
  const { tone, Icon } = findings ? verdictOf(findings) : { tone: '', Icon: LoaderCircle };
  const said = findings && (findings.errors.length > 0 ? findings.errors : findings.warnings);
  const clock = isoIn(trip.start, axis.zone).slice(11, 16);

  const ref = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the ghost as that moves
  useEffect(() => {
    if (byKeys) ref.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [byKeys, trip.start, top]);

  return (
    <>
      {lane && (
        <div
          ref={ref}
          className={`load-bar ghost toned ${tone}`}
          style={{ top: top + topOf(0), ...boxOf(axis, trip) }}
        >
          <strong className="number">{clock}</strong>
        </div>
      )}
      <div
        className={`verdict toned ${tone}`}
        role="status"
        aria-label="What the rules say"
        hidden={!move.aim || !(placement || byKeys)}
      >
        <strong>
          {load.number}
          {lane ? ` to ${lane.driver.name} at ${clock}` : ' unassigned'}
        </strong>
        {placement && !error && (
          <div>
            <Icon className={findings ? undefined : 'spin'} />
            <div>
              {said?.map(({ message }) => (
                <p key={message}>{message}</p>
              ))}
              {said?.length === 0 && 'No rule objects.'}
              {!said && 'Checking…'}
            </div>
          </div>
        )}
        {error && <p>{failureOf(error).message}</p>}
        {byKeys && (
          <p className="muted" aria-hidden>
            <Keys keys="ArrowUp+ArrowDown" /> driver <Keys keys="ArrowLeft+ArrowRight" /> time{' '}
            <Keys keys="Enter" /> drop <Keys keys="Escape" /> back
          </p>
        )}
      </div>
    </>
  );
}
