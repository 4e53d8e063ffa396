import { dayWords } from '@ullage/dispatch/words';
import { Fuel, SearchX, Truck } from 'lucide-react';
import { Link } from 'wouter';
import { EmptyState } from '../../ui/empty-state.tsx';
import { useRecords } from '../records/use-records.ts';
import { type BoardFilters, boardUrl } from './use-board-filters.ts';

const linkTo = (href: string, label: string) => (
  <Link className="button plain" href={href}>
    {label}
  </Link>
);

export function NoLoads({ day, q, status, attention, everyDay }: BoardFilters) {
  const sites = useRecords('sites');
  if (q || status || attention) {
    const actions = (
      <>
        {q && !everyDay && linkTo(boardUrl({ everywhere: '1' }), 'Search every day')}
        {linkTo(boardUrl({ q: '', status: '', attention: '', everywhere: '' }), 'Clear the filters')}
      </>
    );
    return <EmptyState icon={SearchX} title="No load matches" action={actions} />;
  }
  if (sites.data?.size === 0) {
    return (
      <EmptyState
        icon={Fuel}
        title="Start with your tanks"
        action={
          <>
            {linkTo('/import?kind=tanks', 'Import tanks')}
            {linkTo('/settings', 'Set up step by step')}
          </>
        }
      >
        A load goes to the tanks at a site. Bring them in from a spreadsheet, then build the first load.
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Truck} title={`No loads on ${dayWords(day)}`}>
      Build one with New load, or select loads on another day and copy them here.
    </EmptyState>
  );
}
