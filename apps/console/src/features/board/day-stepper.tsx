import { date } from '@ullage/contract/fields';
import { addDays } from '@ullage/dispatch/time';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { navigate } from 'wouter/use-browser-location';
import { Button } from '../../ui/button.tsx';
import { type BoardFilters, boardUrl } from './use-board-filters.ts';

export function DayStepper({ day, today }: Pick<BoardFilters, 'day' | 'today'>) {
  const open = (to: string) =>
    navigate(boardUrl({ day: to === today ? undefined : to, everywhere: undefined }));
  return (
    <div className="day-stepper">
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
      {day !== today && (
        <Button variant="ghost" onClick={() => open(today)}>
          Today
        </Button>
      )}
    </div>
  );
}
