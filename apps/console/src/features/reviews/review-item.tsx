import type { Review } from '@ullage/contract/reviews';
import { isSettled, type KeyedDraft } from '@ullage/contract/runs';
import { api } from '../../api/api.ts';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { Notice } from '../../ui/notice.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { momentWords } from '../loads/load-words.ts';
import { Drafts, editDraft } from '../orders/drafts.tsx';
import { Decisions, MarkedMessage } from '../orders/evidence.tsx';
import { Failure, Ledger } from './failure.tsx';
import { Question } from './question.tsx';
import { Tolerance } from './tolerance.tsx';
import { useDecide } from './use-decide.ts';
import { isBlank, VerdictButtons } from './verdict-buttons.tsx';

export function ReviewItem({ review, onChanged }: { review: Review; onChanged(review: Review): unknown }) {
  const { id, kind, queue, state, decisions, verdict, load } = review;
  const deciding = useDecide(review, onChanged);
  const { failure } = deciding;
  const isOpen = state === 'open';
  const unsettled = decisions.filter((decision) => !isSettled(decision));
  const question = isOpen && queue === 'needs_review' ? unsettled[0] : undefined;
  const work = {
    blocked: loadBlock(useSession(), 'supervisor'),
    onEdit: (draft: KeyedDraft) => editDraft(`/reviews/${id}`, draft),
    // The load's own write has closed the item.
    onSaved: question ? undefined : () => deciding.decide(() => api.getReview({ id })),
  };

  return (
    <>
      {verdict && (
        <Notice title={`${verdict.by.name} ${state} this on ${momentWords(verdict.at)}.`}>
          {verdict.reason && <p>Reason: {verdict.reason}</p>}
        </Notice>
      )}
      {kind === 'posted' && (
        <p className="muted">
          Posted by another host as <code className="select-all">{review.execution_id}</code>. It can read
          your verdict back.
        </p>
      )}
      {queue !== 'needs_review' && <Failure review={review} />}
      {load && <Tolerance {...{ review, load, deciding }} />}
      <MarkedMessage message={review.message} decisions={decisions} />
      {question && <Question key={question.questionId} {...{ review, question, deciding }} />}
      {isOpen && failure && failure.field !== 'option_id' && <FailureNotice failure={failure} />}
      <Drafts
        title={question ? 'Draft so far' : 'Draft'}
        drafts={review.drafts.filter((draft) => !isBlank(draft))}
        work={isOpen && queue !== 'outcome_unknown' ? work : undefined}
        keys={{ edit: ['E'] }}
      />
      {isOpen && <VerdictButtons review={review} deciding={deciding} onDismissed={onChanged} />}
      <Decisions title="Settled" decisions={decisions.filter(isSettled)} />
      <Decisions title="Also open" decisions={unsettled.filter((other) => other !== question)} />
      {(queue !== 'needs_review' || kind === 'posted') && <Ledger review={review} />}
    </>
  );
}
