import { useVirtualizer } from '@tanstack/react-virtual';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';

export interface Column<Row> {
  header: ReactNode;
  width?: number | string;
  className?: string;
  cell(row: Row, index: number): ReactNode;
}

interface LongTableProps<Row> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
  keyOf(row: Row, index: number): string | number;
  /** A guess: rows are measured as they come into view. */
  rowHeight: number;
  rowProps?(row: Row, index: number): ComponentProps<'tr'>;
  /** The index of a row to keep in view. */
  current?: number;
}

/** A table of which only the rows in view are in the page. */
export function LongTable<Row>(props: LongTableProps<Row>) {
  const { label, rows, columns, keyOf, rowHeight, rowProps, current = -1 } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    scrollPaddingEnd: rowHeight,
    overscan: 10,
  });
  useEffect(() => {
    if (current >= 0) virtualizer.scrollToIndex(current);
  }, [current, virtualizer]);
  const shown = virtualizer.getVirtualItems();

  return (
    <div className="long-table tank-table" ref={scroller}>
      <div style={{ paddingBottom: virtualizer.getTotalSize() - (shown.at(-1)?.end ?? 0) }}>
        <table className="table" aria-label={label} aria-rowcount={rows.length + 1}>
          <thead>
            <tr aria-rowindex={1}>
              {columns.map(({ header, width, className }, at) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: columns never move
                <th key={at} className={className} style={{ width }}>
                  {header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody style={{ '--above': `${shown[0]?.start ?? 0}px` } as React.CSSProperties}>
            {shown.map(({ index }) => {
              const row = rows[index] as Row;
              return (
                <tr
                  key={keyOf(row, index)}
                  ref={virtualizer.measureElement}
                  data-index={index}
                  aria-rowindex={index + 2}
                  {...rowProps?.(row, index)}
                >
                  {columns.map(({ cell, className }, at) => (
                    // biome-ignore lint/suspicious/noArrayIndexKey: columns never move
                    <td key={at} className={className}>
                      {cell(row, index)}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </div>
  );
}
