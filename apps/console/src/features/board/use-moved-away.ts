import type { Load } from '@ullage/contract/loads';
import { useEffect, useState } from 'react';
import { dayOf } from '../loads/load-words.ts';
import { watchLoads } from '../loads/queries.ts';
import { cursor } from './cursor.ts';
import { selection } from './use-board-filters.ts';

/** The loads that were in hand, selected or under the cursor, when they were moved off this day. */
export function useMovedAway(day: string | undefined): Load[] {
  const [moved, setMoved] = useState<Load[]>([]);
  useEffect(() => {
    setMoved([]);
    if (!day) return;
    return watchLoads((changed) => {
      const selected = selection();
      const inHand = changed.filter(({ id, number }) => id === cursor.get() || selected.has(number));
      if (inHand.length === 0) return;
      const ids = new Set(inHand.map(({ id }) => id));
      setMoved((before) => [
        ...before.filter(({ id }) => !ids.has(id)),
        ...inHand.filter((load) => dayOf(load) !== day),
      ]);
    });
  }, [day]);
  return moved;
}
