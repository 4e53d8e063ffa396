import type { ImportKind } from '@ullage/contract/imports';
import { Circle, CircleCheck, CircleEqual, CircleX, CornerDownRight, TriangleAlert } from 'lucide-react';
import { Link } from 'wouter';
import type { Outcome, State } from './outcomes.ts';

const looks: Record<State, { icon: typeof Circle; words: string; sent?: string }> = {
  failed: { icon: CircleX, words: 'Error', sent: 'Not imported' },
  warned: { icon: TriangleAlert, words: 'Warning', sent: 'Not imported' },
  ready: { icon: Circle, words: 'Ready' },
  created: { icon: CircleCheck, words: 'Created' },
  updated: { icon: CircleCheck, words: 'Updated' },
  existing: { icon: CircleEqual, words: 'Already in' },
};

const actionWords = { create: 'New', update: 'Will update', keep: '' };

interface OutcomeCellProps {
  kind: ImportKind;
  row: number;
  outcome?: Outcome;
  isSent: boolean;
}

export function OutcomeCell({ kind, row, outcome, isSent }: OutcomeCellProps) {
  if (!outcome) return <td />;
  const { state, item, saved } = outcome;
  const { icon: Icon, words, sent } = looks[state];
  const first = item.rows[0];
  if (row !== first && !saved) {
    return (
      <td>
        <span className="status muted">
          <CornerDownRight /> With row {first}
        </span>
      </td>
    );
  }
  const plan = item.repeats ? `Same as row ${item.repeats}` : item.action && actionWords[item.action];
  const label = (state === 'ready' && plan) || (isSent && sent) || words;
  return (
    <td>
      <span className={`status outcome-${state}`}>
        <Icon />
        {saved && kind !== 'loads' ? (
          <Link
            href={kind === 'readings' ? '/tanks' : `/settings/${kind}`}
            aria-label={`${label} ${saved.number}`}
          >
            {label}
          </Link>
        ) : (
          label
        )}{' '}
        {saved && kind === 'loads' && <Link href={`/loads/${saved.id}`}>{saved.number}</Link>}
      </span>
    </td>
  );
}
