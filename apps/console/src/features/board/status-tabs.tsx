import { type Load, statuses } from '@ullage/contract/loads';
import { figure } from '@ullage/dispatch/words';
import { TriangleAlert } from 'lucide-react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useActions } from '../../ui/actions.ts';
import { StatusBadge } from '../loads/status-badge.tsx';
import { type BoardFilters, boardUrl } from './use-board-filters.ts';
import type { Concerns } from './use-concerns.ts';

interface StatusTabsProps {
  loads: Load[];
  concerns: Concerns;
  filters: BoardFilters;
}

/** How many loads need attention, and how many have each status. Each count is the filter for them. */
export function StatusTabs({ loads, concerns, filters }: StatusTabsProps) {
  const tabs = [
    { key: 'all', label: 'All', total: loads.length, query: {} },
    {
      key: 'attention',
      label: (
        <span className="status attention">
          <TriangleAlert /> Attention
        </span>
      ),
      total: loads.filter(({ id }) => concerns.has(id)).length,
      query: { attention: '1' },
    },
    ...statuses.map((status) => ({
      key: status,
      label: <StatusBadge status={status} />,
      total: loads.filter((load) => load.status === status).length,
      query: { status },
    })),
  ];
  const current = filters.attention ? 'attention' : (filters.status ?? 'all');
  const offered = tabs
    .filter(({ key, total }) => total > 0 || key === 'all' || key === current)
    .map((tab) => ({ ...tab, href: boardUrl({ status: '', attention: '', ...tab.query }) }));

  function step(by: number) {
    const next = offered.at((offered.findIndex(({ key }) => key === current) + by) % offered.length);
    if (next) navigate(next.href);
  }
  useActions('Filters', [
    { label: 'Next filter', keys: ['F'], run: () => step(1) },
    { label: 'Previous filter', keys: ['Shift+F'], run: () => step(-1) },
  ]);

  return (
    <nav className="tabs" aria-label="Status">
      {offered.map(({ key, label, total, href }) => (
        <Link key={key} href={href} aria-current={key === current || undefined}>
          {label} <span className="number muted">{figure(total)}</span>
        </Link>
      ))}
    </nav>
  );
}
