import { useVirtualizer } from '@tanstack/react-virtual';
import type { Load } from '@ullage/contract/loads';
import { useCallback, useRef } from 'react';
import { useCursorKeys } from './cursor.ts';
import { LoadRow } from './load-row.tsx';
import { select, selection, tick, useSelection } from './use-board-filters.ts';
import type { Concerns } from './use-concerns.ts';

const ROW_HEIGHT = 36;
const HEAD_HEIGHT = 32;

interface LoadTableProps {
  loads: Load[];
  concerns: Concerns;
  withDay: boolean;
}

/** Only the rows in view are in the page, so a day of 2,000 loads scrolls like a day of 20. */
export function LoadTable({ loads, concerns, withDay }: LoadTableProps) {
  const selected = useSelection();
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: loads.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
    scrollPaddingEnd: HEAD_HEIGHT,
  });
  useCursorKeys(loads, virtualizer.scrollToIndex);
  const rows = virtualizer.getVirtualItems();
  const allSelected = loads.every(({ number }) => selected.has(number));

  // Read through a ref, so that ticking one row does not render the others again.
  const latest = useRef({ loads, anchor: '' });
  latest.current.loads = loads;
  const toggle = useCallback((index: number, extend: boolean) => {
    const { loads, anchor } = latest.current;
    const { id, number } = loads[index] as Load;
    const anchored = extend ? loads.findIndex((load) => load.id === anchor) : -1;
    const from = anchored < 0 ? index : anchored;
    tick(loads.slice(Math.min(from, index), Math.max(from, index) + 1), !selection().has(number));
    latest.current.anchor = id;
  }, []);

  return (
    <div className="long-table load-table" ref={scroller}>
      <div style={{ paddingBottom: virtualizer.getTotalSize() - (rows.at(-1)?.end ?? 0) }}>
        <table className="table" aria-label="Loads" aria-rowcount={loads.length + 1}>
          <thead>
            <tr aria-rowindex={1}>
              <th className="select">
                <label>
                  <span className="visually-hidden">Select all</span>
                  <input
                    type="checkbox"
                    checked={allSelected}
                    onChange={() => select(allSelected ? [] : loads.map(({ number }) => number))}
                  />
                </label>
              </th>
              <th style={{ width: 84 }}>Load</th>
              <th style={{ width: 118 }}>Status</th>
              <th style={{ width: withDay ? 236 : 152 }}>Window</th>
              <th>Stops</th>
              <th style={{ width: '14%' }} className="roomy">
                Products
              </th>
              <th style={{ width: 76 }} className="number">
                Gallons
              </th>
              <th style={{ width: 130 }}>Driver</th>
              <th style={{ width: 76 }} className="roomy">
                Trailer
              </th>
              <th style={{ width: 110 }} className="roomy">
                Reference
              </th>
            </tr>
          </thead>
          <tbody style={{ '--above': `${rows[0]?.start ?? 0}px` } as React.CSSProperties}>
            {rows.map(({ index }) => {
              const load = loads[index] as Load;
              return (
                <LoadRow
                  key={load.id}
                  {...{ load, index, withDay }}
                  selected={selected.has(load.number)}
                  concerns={concerns.get(load.id)}
                  onToggle={toggle}
                />
              );
            })}
          </tbody>
        </table>
      </div>
    </div>
  );
}
