import { useVirtualizer } from '@tanstack/react-virtual';
import type { Load } from '@ullage/contract/loads';
import { useCallback, useRef } from 'react';
import { LoadRow } from './load-row.tsx';
import { useSelection } from './use-board-filters.ts';

const ROW_HEIGHT = 36;

/** Only the rows in view are in the page, so a day of 2,000 loads scrolls like a day of 20. */
export function LoadTable({ loads, withDay }: { loads: Load[]; withDay: boolean }) {
  const [selected, select] = useSelection();
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: loads.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const rows = virtualizer.getVirtualItems();
  const allSelected = loads.every(({ number }) => selected.has(number));

  // Read through a ref, so that ticking one row does not render the others again.
  const latest = useRef({ loads, selected, anchor: 0 });
  Object.assign(latest.current, { loads, selected });
  const toggle = useCallback(
    (index: number, extend: boolean) => {
      const { loads, selected, anchor } = latest.current;
      const from = extend ? anchor : index;
      const next = new Set(selected);
      const action = selected.has(loads[index]?.number ?? '') ? 'delete' : 'add';
      for (const { number } of loads.slice(Math.min(from, index), Math.max(from, index) + 1))
        next[action](number);
      latest.current.anchor = index;
      select(next);
    },
    [select],
  );

  return (
    <div className="load-table" ref={scroller}>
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
              <th style={{ width: 88 }}>Load</th>
              <th style={{ width: 118 }}>Status</th>
              <th style={{ width: withDay ? 244 : 160 }}>Window</th>
              <th>Stops</th>
              <th style={{ width: '17%' }}>Products</th>
              <th style={{ width: 76 }} className="number">
                Gallons
              </th>
              <th style={{ width: 140 }}>Driver</th>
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
