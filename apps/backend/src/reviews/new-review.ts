import type { PostedResult, Review } from '@ullage/contract/reviews';
import type { PartialDraft } from '@ullage/contract/runs';
import { fold } from '@ullage/dispatch/words';
import { keyedDrafts } from '../orders/order-store.ts';
import type { Write } from '../write.ts';
import type { ResultFacts } from './read-result.ts';

const TITLE_LENGTH = 120;
const blankDraft: PartialDraft = { assignments: [{ line_items: [{}] }] };

type NewReview = Pick<Review, 'id' | 'kind' | 'queue' | 'title'> & Partial<Review>;

export async function addReview(
  { trx, organizationId, now, publish }: Write,
  given: NewReview,
  modelAnswer?: unknown,
): Promise<Review> {
  const review: Review = {
    state: 'open',
    version: 1,
    created_at: new Date(now).toISOString(),
    ledger: [],
    decisions: [],
    answers: {},
    drafts: [],
    ...given,
  };
  const { id, execution_id, queue, state, title } = review;
  await trx
    .insertInto('reviews')
    .values({
      id,
      organization_id: organizationId,
      execution_id,
      load_id: review.load?.id,
      queue,
      state,
      search: fold(title),
      model_answer: JSON.stringify(modelAnswer),
      document: JSON.stringify(review),
    })
    .execute();
  publish('reviews');
  return review;
}

function oneLine(text: string): string {
  const line = [...text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim()];
  return line.length > TITLE_LENGTH ? `${line.slice(0, TITLE_LENGTH - 1).join('')}…` : line.join('');
}

interface Subject extends Pick<Review, 'id' | 'kind' | 'message'> {
  result: PostedResult;
  facts: ResultFacts;
}

export function reviewOfResult({ facts: { loads, ...facts }, ...subject }: Subject): NewReview {
  const { id, workflow, request_id } = subject.result.execution;
  const untitled =
    subject.kind === 'run'
      ? 'An e-mail with no text'
      : `Result of ${typeof workflow === 'string' ? workflow : id}`;
  return {
    ...subject,
    ...facts,
    title: oneLine(subject.message?.text ?? untitled),
    execution_id: id,
    request_id: typeof request_id === 'string' ? request_id : undefined,
    // Even where nothing was understood, there is a key under which the load can be entered by hand.
    drafts: keyedDrafts(subject.id, loads.length > 0 ? loads : [blankDraft]),
  };
}
