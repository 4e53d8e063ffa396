import { loadDraft } from '@ullage/contract/loads';
import type { Review } from '@ullage/contract/reviews';
import { RotateCw } from 'lucide-react';
import { api } from '../../api/api.ts';
import { ActionButtons, type ButtonAction } from '../orders/action-buttons.tsx';
import { askToDismiss } from '../orders/dismiss-dialog.tsx';
import { editDraft } from '../orders/drafts.tsx';
import type { Deciding } from './use-decide.ts';

const consequences: Record<Review['kind'], string> = {
  run: 'No load is made from this message.',
  posted: 'The host that posted this can read your reason.',
  handoff: 'The message is not sent, and later ones about the load go ahead.',
  tolerance: 'The load stays delivered, and is not reconciled.',
};

/** A draft with nothing in it is only a key under which the load can be entered by hand. */
export const isBlank = ({ load }: Review['drafts'][number]): boolean =>
  load.assignments.every(
    ({ site_id, window_start, line_items }) =>
      !site_id && !window_start && line_items.every(({ quantity }) => !quantity),
  );

interface VerdictButtonsProps {
  review: Review;
  deciding: Deciding;
  onDismissed(review: Review): void;
}

/** All that can be done with an open item, beside answering its question. */
export function VerdictButtons({
  review,
  deciding: { blocked, decide, pending },
  onDismissed,
}: VerdictButtonsProps) {
  const { id, version, kind, queue, error, drafts } = review;
  const reconcile = (outcome: 'they_have_it' | 'send_again') => () =>
    decide((item) => api.reconcileReview({ ...item, outcome }));
  const loads = drafts.flatMap(({ load }) => loadDraft.safeParse(load).data ?? []);
  const blank = drafts.find(isBlank);

  async function dismiss() {
    const dismissed = await askToDismiss(consequences[kind], (reason) =>
      api.dismissReview({ id, version, reason }),
    );
    if (dismissed) onDismissed(dismissed);
  }

  const actions: (ButtonAction | false | undefined)[] =
    queue === 'outcome_unknown'
      ? [
          { label: 'They have it', keys: ['H'], run: reconcile('they_have_it') },
          // A slip of one finger must not send a second truck.
          { label: 'Send again', keys: ['Shift+S'], run: reconcile('send_again') },
        ]
      : [
          error?.retryable && {
            label: 'Retry',
            keys: ['R'],
            icon: RotateCw,
            primary: true,
            pending,
            run: () => decide(api.retryReview),
          },
          blank && {
            label: 'Enter the load by hand',
            keys: ['E'],
            run: () => editDraft(`/reviews/${id}`, blank),
          },
          kind === 'posted' &&
            queue === 'needs_review' && {
              label: 'Mark resolved',
              keys: ['M'],
              run: () => decide((item) => api.resolveReview({ ...item, loads })),
            },
          { label: 'Dismiss', keys: ['D'], run: dismiss },
        ];
  return (
    <ActionButtons
      title="This item"
      actions={actions.map((action) => action && { ...action, disabledBecause: blocked })}
    />
  );
}
