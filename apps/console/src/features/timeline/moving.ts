import type { RankedDriver } from '@ullage/contract/board';
import type { Load } from '@ullage/contract/loads';
import { isoIn } from '@ullage/dispatch/time';
import { queryClient } from '../../api/query-client.ts';
import { createStore } from '../../ui/store.ts';
import { type Placement, place, UNASSIGNED } from '../changes/change-one.ts';
import { rankingQuery } from '../changes/ranking.ts';

/** Where a load is held. Without a `start`, the driver's first free time is meant. */
export interface Aim {
  driver_id: string | null;
  start?: number;
}

export interface Move {
  load: Load;
  /** Absent while it is over nothing that could take it. */
  aim?: Aim;
  /** For a drag, how many pixels from its start the load is held. Absent when it is moved by keys. */
  grip?: number;
}

/** The load that is being moved, by pointer or by keys. */
export const moving = createStore<Move | undefined>(undefined);

export function pickUp(load: Load, grip?: number): void {
  const start = load.start_at ? Date.parse(load.start_at) : undefined;
  moving.set({ load, grip, aim: { driver_id: load.driver_id, start } });
}

export function aimAt(aim: Aim | undefined): void {
  const move = moving.get();
  if (move && (aim?.driver_id !== move.aim?.driver_id || aim?.start !== move.aim?.start))
    moving.set({ ...move, aim });
}

export const putBack = (): void => moving.set(undefined);

/** What a drop would write, or nothing where the load is already. The ranking knows each driver's truck. */
export function placementOf({ load, aim }: Move, ranking: RankedDriver[] = []): Placement | undefined {
  if (!aim) return undefined;
  const { driver_id } = aim;
  if (!driver_id) return load.driver_id ? UNASSIGNED : undefined;
  const aimed = aim.start ? isoIn(aim.start, load.assignments[0]?.timezone ?? 'UTC') : undefined;
  // A truck that is on the road has started when it did.
  const start_at = load.status === 'loaded' ? load.start_at : aimed;
  const trip = ranking.find((driver) => driver.trip.driver_id === driver_id)?.trip;
  if (driver_id !== load.driver_id) return { driver_id, ...trip, ...(start_at && { start_at }) };
  const own = start_at ?? trip?.start_at ?? load.start_at;
  return own === load.start_at ? undefined : { start_at: own };
}

export function drop(): void {
  const move = moving.get();
  const ranked = move && rankingQuery(move.load);
  const placement = move && ranked && placementOf(move, queryClient.getQueryData(ranked.queryKey));
  if (placement) {
    // If the drivers cannot be ranked, the load keeps its truck and the gate judges that.
    const ranking = queryClient.ensureQueryData(ranked).catch(() => []);
    void place(
      move.load,
      placement,
      ranking.then((drivers) => placementOf(move, drivers) ?? placement),
    );
  }
  putBack();
}
