import type { Load } from '@ullage/contract/loads';
import type { Concern } from '@ullage/dispatch/board/concerns';
import { isOpen } from '@ullage/dispatch/life-cycle';
import { figure, statusWords } from '@ullage/dispatch/words';
import { LoaderCircle } from 'lucide-react';
import { type DragEvent, type MouseEvent, memo } from 'react';
import { Link } from 'wouter';
import { ConcernBadge, concernWords, toneOf } from '../board/concern-badge.tsx';
import { useCursorOn } from '../board/cursor.ts';
import { tick } from '../board/use-board-filters.ts';
import { pending } from '../changes/change-one.ts';
import { crewWords, firstWindowOf, gallonsOf, sitesOf, summaryOf } from '../loads/load-words.ts';
import { StatusIcon } from '../loads/status-badge.tsx';
import { pickUp, putBack } from './moving.ts';
import './load-bar.css';

interface LoadBarProps {
  load: Load;
  concerns?: Concern[];
  selected: boolean;
  mayMove: boolean;
  top: number;
  /** Absent for an unassigned load, which has no place in time. */
  left?: number;
  width?: number;
}

/** A click puts the cursor on the load, Shift and a click selects it, and Enter or a double click opens it. */
export const LoadBar = memo(function LoadBar({ load, concerns, selected, mayMove, ...box }: LoadBarProps) {
  const { current, ref, onFocus } = useCursorOn(load);
  const busy = pending.usePart((loads) => loads.has(load.id));
  const inLane = box.left !== undefined;

  function onClick(event: MouseEvent) {
    if (event.detail !== 1) return;
    event.preventDefault();
    ref.current?.focus({ preventScroll: true });
  }
  function onClickCapture(event: MouseEvent) {
    if (!event.shiftKey) return;
    event.preventDefault();
    tick([load]);
  }
  function onDragStart({ dataTransfer, clientX, currentTarget }: DragEvent) {
    // Left as a link, a drop beside the timeline could open it.
    dataTransfer.clearData();
    dataTransfer.setData('application/x-ullage-load', load.id);
    dataTransfer.effectAllowed = 'move';
    pickUp(load, inLane ? clientX - currentTarget.getBoundingClientRect().left : 0);
  }

  return (
    <Link
      href={`/loads/${load.id}`}
      className={`load-bar toned ${toneOf(concerns)}`}
      style={box}
      title={[summaryOf(load), crewWords(load), concernWords(concerns)].join('\n').trim()}
      aria-current={current || undefined}
      aria-busy={busy || undefined}
      data-status={load.status}
      data-selected={selected || undefined}
      data-untimed={(inLane && !load.start_at) || undefined}
      draggable={mayMove && isOpen(load.status) && !busy}
      onDragEnd={putBack}
      {...{ ref, onFocus, onClick, onClickCapture, onDragStart }}
    >
      <span>
        {busy ? <LoaderCircle className="spin" /> : <StatusIcon status={load.status} />}
        <strong className="truncate">{sitesOf(load)}</strong>
        {!inLane && <small className="number push">{firstWindowOf(load)}</small>}
      </span>{' '}
      <span>
        {concerns && <ConcernBadge concerns={concerns} />} <small>{load.number}</small>{' '}
        <small className="number push">{figure(gallonsOf(load))} gal</small>
      </span>
      <span className="visually-hidden">
        {statusWords(load.status)}
        {selected && ', selected'}
      </span>
    </Link>
  );
});
