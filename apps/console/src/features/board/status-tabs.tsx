import { type Load, type Status, statuses } from '@ullage/contract/loads';
import { figure } from '@ullage/dispatch/words';
import { Link } from 'wouter';
import { StatusBadge } from '../loads/status-badge.tsx';
import { boardUrl } from './use-board-filters.ts';

/** How many loads have each status. Each count is the filter for them. */
export function StatusTabs({ loads, current }: { loads: Load[]; current?: Status }) {
  return (
    <nav className="tabs" aria-label="Status">
      {[undefined, ...statuses].map((status) => {
        const total = status ? loads.filter((load) => load.status === status).length : loads.length;
        if (status && total === 0 && status !== current) return null;
        return (
          <Link
            key={status ?? 'all'}
            href={boardUrl({ status })}
            aria-current={status === current || undefined}
          >
            {status ? <StatusBadge status={status} /> : 'All'}{' '}
            <span className="number muted">{figure(total)}</span>
          </Link>
        );
      })}
    </nav>
  );
}
