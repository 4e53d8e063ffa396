import type { RankedDriver } from '@ullage/contract/board';
import { MINUTE } from '@ullage/dispatch/time';
import { useEffect, useEffectEvent } from 'react';
import { placedAs } from '../changes/change-one.ts';
import { type Axis, clipped } from './axis.ts';
import { type Lane, tripSpan } from './lanes.ts';
import { aimAt, drop, moving, placementOf, putBack } from './moving.ts';

const rows: Record<string, number> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };
const columns: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** While a load is picked up, the arrows move it, Enter drops it, and any other key puts it back. */
export function useMoveKeys(lanes: Lane[], axis: Axis, ranking: RankedDriver[] | undefined): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const move = moving.get();
    const { key, shiftKey } = event;
    if (!move || key === 'Shift') return;
    const [down, right] = [rows[key], columns[key]];
    const driver_id = move.aim?.driver_id ?? null;
    if (down) {
      // The unassigned loads come before the first lane.
      const index = Math.min(
        lanes.length - 1,
        lanes.findIndex(({ driver }) => driver.id === driver_id) + down,
      );
      aimAt({ ...move.aim, driver_id: lanes[index]?.driver.id ?? null });
    } else if (right) {
      const from = tripSpan(placedAs(move.load, placementOf(move, ranking) ?? {})).start;
      const start = from + right * (shiftKey ? 5 : 15) * MINUTE;
      aimAt({ driver_id, start: clipped(axis, { start, end: start }).start });
    } else if (key === 'Enter') {
      if (!event.repeat) drop();
    } else putBack();
    if (down || right || key === 'Enter' || key === 'Escape') event.preventDefault();
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', onKey, options);
    addEventListener('pointerdown', putBack, options);
    return () => {
      listening.abort();
      putBack();
    };
  }, []);
}
