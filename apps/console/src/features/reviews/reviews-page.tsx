import { useQuery } from '@tanstack/react-query';
import { type Queue, queue as queueName, queues, type Review } from '@ullage/contract/reviews';
import { isSettled } from '@ullage/contract/runs';
import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { Link, useParams } from 'wouter';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { api } from '../../api/api.ts';
import { useActions } from '../../ui/actions.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { useCounts } from '../orders/counts.ts';
import { DraftEditor, useEditedDraft } from '../orders/drafts.tsx';
import { Inbox, nextAfter } from '../orders/inbox.tsx';
import { OLDEST, rememberItem, useOpenItem } from '../orders/use-queue.ts';
import { announceVerdict } from './announce.ts';
import { JustSettled } from './just-settled.tsx';
import { questionWords } from './question.tsx';
import { ReviewItem } from './review-item.tsx';
import './reviews.css';

const tabs: Record<Queue, { label: string; none: string; holds: string }> = {
  needs_review: {
    label: 'Needs review',
    none: 'Nothing needs review',
    holds:
      'A message that leaves a question open comes here from Orders, as does a load whose gallons do not add up.',
  },
  outcome_unknown: {
    label: 'Outcome unknown',
    none: 'No outcome is in doubt',
    holds: 'If a message to the outside may or may not have arrived, it waits here and is not sent twice.',
  },
  failed: {
    label: 'Failed',
    none: 'Nothing has failed',
    holds: 'A message that could not be read or sent is kept here, with the reason.',
  },
};

const queuePath = (queue: Queue) => `/reviews?queue=${queue}`;

function rowOf(review: Review) {
  const { title, error, load, decisions } = review;
  const question = decisions.find((decision) => !isSettled(decision));
  const asked = question && questionWords(review, question);
  return { title, detail: error?.message ?? asked ?? (load ? 'Outside the tolerance' : 'From another host') };
}

/** The supervisor's three queues. Deciding an item opens the next. */
export function ReviewsPage() {
  const { id } = useParams<{ id?: string }>();
  const open = useOpenItem('reviews', id, api.getReview);
  const asked = queueName.safeParse(new URLSearchParams(useSearch()).get('queue')).data;
  const counts = useCounts();
  const queue = open.data?.queue ?? asked ?? 'needs_review';
  const list = useQuery({
    queryKey: ['reviews', 'list', queue],
    queryFn: () => api.listReviews({ ...OLDEST, queue }),
  });
  const edited = useEditedDraft(open.data?.drafts);
  const [settledId, setSettledId] = useState<string>();
  useActions(
    'Queues',
    queues.map((to) => ({ label: `Show ${tabs[to].label}`, run: () => navigate(queuePath(to)) })),
  );

  async function onChanged(review: Review) {
    rememberItem('reviews', review, review.state === 'open');
    if (review.state === 'open') return;
    const next = nextAfter(review.id, list.data?.items);
    // The person may have moved on while the write was under way.
    if (location.pathname === `/reviews/${review.id}`)
      navigate(next ? `/reviews/${next.id}` : queuePath(queue), { replace: true });
    setSettledId(await announceVerdict(review));
  }

  if (id && open.data && edited)
    return (
      <DraftEditor
        draft={edited}
        from={open.data}
        onSaved={() => api.getReview({ id }).then(onChanged, () => {})}
      />
    );
  return (
    <Page
      flush
      title="Reviews"
      detail={
        <nav className="tabs queues" aria-label="Queues">
          {queues.map((name) => (
            <Link key={name} href={queuePath(name)} aria-current={name === queue ? 'page' : undefined}>
              {tabs[name].label} {Boolean(counts?.[name]) && <span className="count">{counts?.[name]}</span>}
            </Link>
          ))}
        </nav>
      }
    >
      <Inbox
        label={tabs[queue].label}
        base="/reviews"
        list={list}
        openId={id}
        row={rowOf}
        banner={settledId && <JustSettled id={settledId} />}
        empty={
          <EmptyState icon={CircleCheck} title={tabs[queue].none}>
            {tabs[queue].holds}
          </EmptyState>
        }
      >
        <Loaded query={open}>{(review) => <ReviewItem review={review} onChanged={onChanged} />}</Loaded>
      </Inbox>
    </Page>
  );
}
