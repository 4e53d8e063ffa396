import { refusal } from '@ullage/contract/errors';
import type { ParsedInput } from '@ullage/contract/operations';
import { parse } from '@ullage/contract/parse';
import { recordInputs } from '@ullage/contract/records';
import type { Review } from '@ullage/contract/reviews';
import { type Decision, isSettled, type ReceivedMessage } from '@ullage/contract/runs';
import { givenOf } from '@ullage/dispatch/catalog';
import { fold } from '@ullage/dispatch/words';
import { bareSender } from '@ullage/intake/orders/sender';
import type { Handler } from '../call.ts';
import { keyedDrafts } from '../orders/order-store.ts';
import { saveRecords } from '../records/save.ts';
import { readMessage } from '../runs/order-intake.ts';
import type { Write } from '../write.ts';
import { reviewsOf, saveReview } from './review-store.ts';
import { openItem, resolve } from './verdicts.ts';

type Answer = ParsedInput<'answerReview'>;

/** One answer can open the next question, as a site does for its tank, so the whole message is read again. */
async function readAgain({ trx, organizationId, catalog }: Write, review: Review): Promise<Review> {
  const { model_answer } = await reviewsOf(trx, organizationId)
    .select('model_answer')
    .where('id', '=', review.id)
    .executeTakeFirstOrThrow();
  const modelAnswer = model_answer ? JSON.parse(model_answer) : undefined;
  const { decisions, loads } = readMessage(
    modelAnswer,
    review.message as ReceivedMessage,
    catalog,
    review.answers,
  );
  return { ...review, decisions, drafts: loads.length > 0 ? keyedDrafts(review.id, loads) : review.drafts };
}

/** Another host's question means nothing to us: the answer is only kept, for that host to read. */
function noteAnswer(review: Review, { question_id, option_id }: Answer): Review {
  const answered = (asked: Decision): Decision => ({
    ...asked,
    answer: asked.candidates.find(({ optionId }) => optionId === option_id) ?? {
      optionId: option_id,
      label: option_id,
    },
    answerability: { status: 'answerable', issues: [] },
  });
  const decisions = review.decisions.map((asked) =>
    asked.questionId === question_id ? answered(asked) : asked,
  );
  return { ...review, decisions };
}

const adding = (known: string[], name: string | undefined) =>
  !name || known.some((other) => fold(other) === fold(name)) ? known : [...known, name];

async function remember(write: Write, { message }: Review, answer: Answer): Promise<void> {
  const { option_id, remember_alias, remember_sender } = answer;
  if (!remember_alias && !remember_sender) return;
  const site = write.catalog.sites.get(option_id);
  if (!site) {
    throw refusal('VALIDATION', 'Only a choice of site can be remembered.', {
      field: remember_alias ? 'remember_alias' : 'remember_sender',
    });
  }
  const sender = remember_sender && message?.sender ? bareSender(message.sender) : undefined;
  if (remember_sender && !sender) {
    throw refusal('VALIDATION', 'This message has no sender to remember.', { field: 'remember_sender' });
  }
  const given = parse(recordInputs.sites, {
    ...givenOf<'sites'>(site),
    aliases: adding(site.aliases, remember_alias),
    senders: adding(site.senders ?? [], sender),
  });
  await saveRecords(write, 'sites', [{ id: site.id, given }]);
}

export const answerReview: Handler<'answerReview'> = (answer, call) =>
  call.write(async (write) => {
    const { question_id, option_id } = answer;
    const isAsked = ({ questionId }: Decision) => questionId === question_id;
    const before = await openItem(write, answer, 'answer');
    if (!before.decisions.some(isAsked)) {
      throw refusal('VALIDATION', 'This item has no such question.', { field: 'question_id' });
    }
    const pinned = { ...before, answers: { ...before.answers, [question_id]: option_id } };
    const review = before.kind === 'run' ? await readAgain(write, pinned) : noteAnswer(pinned, answer);
    if (!review.decisions.filter(isAsked).every(isSettled)) {
      throw refusal('VALIDATION', 'That does not answer the question.', {
        field: 'option_id',
        hint: 'Choose one of its candidates, or edit the draft.',
      });
    }
    await remember(write, review, answer);
    return review.decisions.every(isSettled)
      ? resolve(write, call.caller, review)
      : saveReview(write, review);
  });
