import type { Load } from '@ullage/contract/loads';
import { figure } from '@ullage/dispatch/words';
import { type DragEvent, useRef } from 'react';
import { cursor } from '../board/cursor.ts';
import type { Concerns } from '../board/use-concerns.ts';
import { LoadBar } from './load-bar.tsx';
import { aimAt, moving } from './moving.ts';
import { useRows } from './use-rows.ts';

interface UnassignedProps {
  loads: Load[];
  concerns: Concerns;
  selected: Set<string>;
  mayMove: boolean;
}

const shape = { keyOf: ({ id }: Load) => id, heightOf: () => 52, head: 8 };

function onDragOver(event: DragEvent) {
  if (!moving.get()) return;
  event.preventDefault();
  aimAt({ driver_id: null });
}

/** The loads that wait for a driver. A load dropped here loses its own. */
export function Unassigned({ loads, concerns, selected, mayMove }: UnassignedProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const kept = cursor.usePart((at) => loads.findIndex(({ id }) => id === at));
  const rows = useRows(loads, scroller, shape, kept);
  const aimed = moving.usePart((move) => move?.aim?.driver_id === null);
  return (
    <section
      className="unassigned"
      aria-label="Unassigned"
      data-aimed={aimed || undefined}
      onDragEnter={onDragOver}
      onDragOver={onDragOver}
    >
      <h2>
        Unassigned <span className="count">{figure(loads.length)}</span>
      </h2>
      <div ref={scroller}>
        <div style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ index, start }) => {
            const load = loads[index] as Load;
            return (
              <LoadBar
                key={load.id}
                {...{ load, mayMove }}
                top={start}
                concerns={concerns.get(load.id)}
                selected={selected.has(load.number)}
              />
            );
          })}
        </div>
        {loads.length === 0 && <p className="muted">Every load shown has a driver.</p>}
      </div>
    </section>
  );
}
