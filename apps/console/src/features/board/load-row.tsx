import type { Load } from '@ullage/contract/loads';
import { dayWords, figure } from '@ullage/dispatch/words';
import { memo } from 'react';
import { Link } from 'wouter';
import { gallonsOf, productsOf, sitesOf, windowWords, zoneLabel } from '../loads/load-words.ts';
import { StatusBadge } from '../loads/status-badge.tsx';

interface LoadRowProps {
  load: Load;
  index: number;
  selected: boolean;
  withDay: boolean;
  onToggle: (index: number, extend: boolean) => void;
}

const none = <span className="muted">–</span>;

export const LoadRow = memo(function LoadRow({ load, index, selected, withDay, onToggle }: LoadRowProps) {
  const [first] = load.assignments;
  return (
    <tr aria-rowindex={index + 2} data-selected={selected || undefined} data-status={load.status}>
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
        <Link href={`/loads/${load.id}`}>{load.number}</Link>
      </th>
      <td>
        <StatusBadge status={load.status} />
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
      <td>{sitesOf(load)}</td>
      <td className="muted">{productsOf(load)}</td>
      <td className="number">{figure(gallonsOf(load))}</td>
      <td>{load.driver_name ?? <span className="muted">Unassigned</span>}</td>
      <td className="roomy">{load.trailer_code ?? none}</td>
      <td className="roomy muted">{load.reference}</td>
    </tr>
  );
});
