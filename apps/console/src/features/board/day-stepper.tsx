import { date } from '@ullage/contract/fields';
import { addDays } from '@ullage/dispatch/time';
import { Calendar, ChevronLeft, ChevronRight } from 'lucide-react';
import { navigate } from 'wouter/use-browser-location';
import { useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { type BoardFilters, boardUrl } from './use-board-filters.ts';

export function DayStepper({ day, today }: Pick<BoardFilters, 'day' | 'today'>) {
  const open = (to: string) =>
    navigate(boardUrl({ day: to === today ? undefined : to, everywhere: undefined }));
  useActions('Day', [
    { label: 'Previous day', icon: ChevronLeft, keys: ['['], run: () => open(addDays(day, -1)) },
    { label: 'Next day', icon: ChevronRight, keys: [']'], run: () => open(addDays(day, 1)) },
    { label: 'Today', icon: Calendar, keys: ['T'], run: () => open(today) },
  ]);
  return (
    <div className="day-stepper">
      {day !== today && (
        <Button variant="ghost" onClick={() => open(today)}>
          Today
        </Button>
      )}
      <Button
        variant="ghost"
        icon={ChevronLeft}
        aria-label="Previous day"
        onClick={() => open(addDays(day, -1))}
      />
      <input
        className="input"
        type="date"
        aria-label="Day"
        value={day}
        onChange={({ target }) => date.safeParse(target.value).success && open(target.value)}
      />
      <Button
        variant="ghost"
        icon={ChevronRight}
        aria-label="Next day"
        onClick={() => open(addDays(day, 1))}
      />
    </div>
  );
}
