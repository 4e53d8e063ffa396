import type { Review } from '@ullage/contract/reviews';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/api.ts';
import { toast } from '../../ui/toasts.tsx';

function verdictWords({ state, kind, load }: Review): string {
  if (state === 'dismissed') return 'Dismissed.';
  if (state === 'retried')
    return kind === 'handoff' ? 'It is being sent again.' : 'The host is told to try again.';
  if (load) return `${load.number} is now reconciled.`;
  return kind === 'handoff' ? 'Noted that they have it.' : 'Resolved.';
}

/** Says what came of a verdict. Resolves to the id of the order that it left waiting, if it left one. */
export async function announceVerdict(review: Review): Promise<string | undefined> {
  const { id, state, drafts, verdict } = review;
  if (state === 'resolved' && drafts.length > 0) return id;
  if (!verdict?.run_id) return void toast(verdictWords(review));
  const { run_id } = verdict;
  const run = await api.getRun({ id: run_id }).catch(() => undefined);
  const status = run?.execution.status;
  if (status === 'completed') return run_id;
  const words =
    status === 'needs_review'
      ? 'It was read, and needs review.'
      : status
        ? 'It failed again.'
        : 'It was tried again.';
  toast(words, { label: 'Open', run: () => navigate(`/reviews/${run_id}`) });
  return undefined;
}
