import type { Load } from '@ullage/contract/loads';
import { dayWords } from '@ullage/dispatch/words';
import { useState } from 'react';
import { Link } from 'wouter';
import { dayOf } from './load-words.ts';

/** Leads to an open load's day, and says so if that has changed since the load was opened. */
export function DayLink({ load }: { load: Load }) {
  const day = dayOf(load);
  const [opened] = useState(day);
  return (
    <>
      <Link className="muted" href={`/?day=${day}`}>
        {dayWords(day)}
      </Link>
      {day !== opened && (
        <span className="badge warning" role="status">
          Moved from {dayWords(opened)} to {dayWords(day)}
        </span>
      )}
    </>
  );
}
