import type { SheetReading } from '@ullage/contract/imports';
import { nounOf } from '@ullage/contract/records';
import { figure } from '@ullage/dispatch/words';
import { count } from '../../ui/count.ts';
import { Notice } from '../../ui/notice.tsx';
import { isIn, type Outcome, type State } from './outcomes.ts';
import type { Job } from './use-job.ts';

const MOST_NOTES = 4;

const stateWords: Record<State, string> = {
  created: 'created',
  updated: 'updated',
  existing: 'already in',
  ready: 'ready',
  warned: 'with warnings to accept',
  failed: 'with errors',
};

interface SummaryProps {
  job: Job;
  outcomes: Outcome[];
  reading?: SheetReading;
}

/** The counts. Green means that every row is in, and nothing less. */
export function Summary({ job: { kind, table, saved, passed_over }, outcomes, reading }: SummaryProps) {
  if (!reading) {
    return (
      <Notice title={`Checking ${count(table.rows.length, 'row')}…`}>
        <progress aria-label="Progress" />
      </Notice>
    );
  }
  const counted = (wanted: string) => outcomes.filter(({ state }) => state === wanted).length;
  const counts = Object.entries(stateWords).flatMap(([state, words]) =>
    counted(state) > 0 ? `${figure(counted(state))} ${words}` : [],
  );
  const inside = outcomes.filter(isIn).length;
  const isAllIn = inside > 0 && inside === outcomes.length;
  const verb = inside === counted('created') ? 'created' : 'in';
  const notes = [...passed_over, ...reading.notes];

  return (
    <Notice
      tone={isAllIn ? 'success' : saved ? (inside > 0 ? 'warning' : 'danger') : 'info'}
      title={
        saved || isAllIn
          ? `${figure(inside)} of ${figure(outcomes.length)} ${saved ? verb : 'already in'}`
          : `${count(outcomes.length, nounOf(kind))} in ${count(table.rows.length, 'row')}. Nothing is saved yet.`
      }
    >
      {!(isAllIn && counts.length === 1 && (!saved || verb === 'created')) && (
        <p>
          {counts.join(' · ')}
          {counted('failed') > 0 &&
            `. Mend them in their cells${saved ? ': only they are sent again' : ', now or after importing the rest'}.`}
        </p>
      )}
      {notes.slice(0, MOST_NOTES).map((note) => (
        <p key={note} className="muted">
          {note}
        </p>
      ))}
      {notes.length > MOST_NOTES && (
        <details className="muted">
          <summary>{figure(notes.length - MOST_NOTES)} more</summary>
          {notes.slice(MOST_NOTES).join(' ')}
        </details>
      )}
    </Notice>
  );
}
