import type { Load } from '@ullage/contract/loads';
import type { Concern } from '@ullage/dispatch/board/concerns';
import { dayWords, figure } from '@ullage/dispatch/words';
import { LoaderCircle } from 'lucide-react';
import { memo } from 'react';
import { Link } from 'wouter';
import { pending } from '../changes/change-one.ts';
import { gallonsOf, productsOf, sitesOf, windowWords, zoneLabel } from '../loads/load-words.ts';
import { StatusBadge } from '../loads/status-badge.tsx';
import { ConcernBadge, concernWords } from './concern-badge.tsx';
import { useCursorOn } from './cursor.ts';

interface LoadRowProps {
  load: Load;
  index: number;
  concerns?: Concern[];
  selected: boolean;
  withDay: boolean;
  onToggle: (index: number, extend: boolean) => void;
}

const none = <span className="muted">–</span>;

export const LoadRow = memo(function LoadRow(props: LoadRowProps) {
  const { load, index, concerns, selected, withDay, onToggle } = props;
  const { current, ref, onFocus } = useCursorOn(load);
  const busy = pending.usePart((loads) => loads.has(load.id));
  const [first] = load.assignments;
  return (
    <tr
      aria-rowindex={index + 2}
      data-selected={selected || undefined}
      data-status={load.status}
      aria-current={current || undefined}
      aria-busy={busy || undefined}
      onFocus={onFocus}
    >
      <td className="select">
        <label>
          <input
            type="checkbox"
            aria-label={`Select ${load.number}`}
            checked={selected}
            onChange={({ nativeEvent }) => onToggle(index, (nativeEvent as MouseEvent).shiftKey)}
          />
        </label>
      </td>
      <th scope="row">
        <Link ref={ref} title={concerns && concernWords(concerns)} href={`/loads/${load.id}`}>
          {load.number}
        </Link>
      </th>
      <td>
        {busy ? (
          <span className="status muted">
            <LoaderCircle className="spin" /> Saving…
          </span>
        ) : (
          <StatusBadge status={load.status} />
        )}
      </td>
      <td className="times">
        {first && (
          <>
            {withDay && `${dayWords(first.window_start.slice(0, 10))}, `}
            {windowWords(first)}{' '}
            <small className="muted">{zoneLabel(Date.parse(first.window_start), first.timezone)}</small>
          </>
        )}
      </td>
      <td>
        <div className="row">
          <span className="truncate">{sitesOf(load)}</span> {concerns && <ConcernBadge concerns={concerns} />}
        </div>
      </td>
      <td className="roomy muted">{productsOf(load)}</td>
      <td className="number">{figure(gallonsOf(load))}</td>
      <td>{load.driver_name ?? <span className="muted">Unassigned</span>}</td>
      <td className="roomy">{load.trailer_code ?? none}</td>
      <td className="roomy muted">{load.reference}</td>
    </tr>
  );
});
