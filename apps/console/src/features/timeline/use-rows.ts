import { defaultRangeExtractor, useVirtualizer, type Virtualizer } from '@tanstack/react-virtual';
import { type RefObject, useCallback } from 'react';

/**
 * The rows of a list that are in view, and the one with the cursor. That one stays in the page however far the
 * list scrolls, since a drag and the focus would both end with it.
 */
export function useRows<Row>(
  rows: Row[],
  scroller: RefObject<HTMLElement | null>,
  shape: { keyOf(row: Row): string; heightOf(row: Row): number; head: number },
  kept: number,
): Virtualizer<HTMLElement, Element> {
  return useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    // Heights are read again whenever this function is a new one.
    getItemKey: useCallback((index: number) => shape.keyOf(rows[index] as Row), [rows, shape]),
    estimateSize: (index) => shape.heightOf(rows[index] as Row),
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) =>
        [...new Set([...defaultRangeExtractor(range), kept])]
          .filter((index) => index >= 0)
          .sort((a, b) => a - b),
      [kept],
    ),
    paddingStart: shape.head,
    scrollPaddingStart: shape.head,
    overscan: 2,
  });
}
