import type { Load } from '@ullage/contract/loads';
import { type RefObject, useEffect, useRef } from 'react';
import { useActions } from '../../ui/actions.ts';
import { createStore } from '../../ui/store.ts';
import { select, selection, tick } from './use-board-filters.ts';

/** The id of the load that the keys act on. It outlives the board, so that coming back finds the same place. */
export const cursor = createStore<string | undefined>(undefined);

/** The cursor was moved by a key, so its load is to come into view. */
let revealing = false;

const blur = () => (document.activeElement as HTMLElement | null)?.blur();

/** Ties a load's link to the cursor: each follows the other, but the focus is never taken from elsewhere. */
export function useCursorOn({ id }: Load): {
  current: boolean;
  ref: RefObject<HTMLAnchorElement | null>;
  onFocus(): void;
} {
  const current = cursor.usePart((at) => at === id);
  const ref = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (!current || document.activeElement !== document.body) return;
    ref.current?.focus({ preventScroll: true });
    if (revealing) ref.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    revealing = false;
  }, [current]);
  return { current, ref, onFocus: () => cursor.set(id) };
}

/** Moves the cursor through loads in the order in which a view shows them. `scrollTo` puts one in the page. */
export function useCursorKeys(loads: Load[], scrollTo?: (index: number) => void): void {
  const lastIndex = useRef(0);
  const indexNow = () => loads.findIndex(({ id }) => id === cursor.get());

  function goTo(wanted: number): Load[] {
    const index = Math.max(0, Math.min(loads.length - 1, wanted));
    const load = loads[index];
    if (!load) return [];
    lastIndex.current = index;
    if (load.id !== cursor.get()) blur();
    revealing = true;
    cursor.set(load.id);
    scrollTo?.(index);
    return [load];
  }
  // A load that has left the list, as a dispatched one leaves the planned, is followed by the one in its place.
  const step = (by: number) => goTo(indexNow() < 0 ? lastIndex.current + Math.min(by, 0) : indexNow() + by);
  const here = () => loads.filter(({ id }) => id === cursor.get());
  const extend = (by: number) => tick([...here(), ...step(by)], true);

  function clear() {
    if (selection().size > 0) return select([]);
    blur();
    cursor.set(undefined);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only as the view opens
  useEffect(() => {
    if (indexNow() >= 0) step(0);
  }, []);

  useActions('Moving about', [
    { label: 'Next load', keys: ['J', 'ArrowDown'], movement: true, run: () => step(1) },
    { label: 'Previous load', keys: ['K', 'ArrowUp'], movement: true, run: () => step(-1) },
    { label: 'First load', keys: ['Home'], movement: true, run: () => goTo(0) },
    { label: 'Last load', keys: ['End'], movement: true, run: () => goTo(loads.length) },
    { label: 'Select this load', keys: ['X'], run: () => tick(indexNow() < 0 ? step(0) : here()) },
    { label: 'Select downwards', keys: ['Shift+J', 'Shift+ArrowDown'], movement: true, run: () => extend(1) },
    { label: 'Select upwards', keys: ['Shift+K', 'Shift+ArrowUp'], movement: true, run: () => extend(-1) },
    { label: 'Select every load shown', keys: ['Mod+A'], run: () => tick(loads, true) },
    { label: 'Clear the selection', keys: ['Escape'], run: clear },
  ]);
}
