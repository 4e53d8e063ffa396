import { useQuery } from '@tanstack/react-query';
import { addDays } from '@ullage/dispatch/time';
import { History } from 'lucide-react';
import { Link } from 'wouter';
import { count } from '../../ui/count.ts';
import { dayQuery } from '../loads/queries.ts';
import { boardUrl } from './use-board-filters.ts';

/** Midnight must not hide a truck that is still out, or a load that never left. */
export function LeftOver({ today }: { today: string }) {
  const day = addDays(today, -1);
  const { data = [] } = useQuery(dayQuery(day));
  const open = data.filter(({ status }) => ['planned', 'dispatched', 'loaded'].includes(status));
  if (open.length === 0) return null;
  return (
    <Link className="button ghost small push" href={boardUrl({ day, status: '', attention: '', q: '' })}>
      <History /> {count(open.length, 'load')} from yesterday not delivered
    </Link>
  );
}
