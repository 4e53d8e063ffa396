import type { Review } from '@ullage/contract/reviews';
import { type Decision, type Issue, type OrderStep, orderStepOf } from '@ullage/contract/runs';
import { useState } from 'react';
import { api } from '../../api/api.ts';
import { fieldErrorsOf } from '../../api/recovery.ts';
import { useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { FindingsContext } from '../../ui/findings.tsx';
import { OtherAnswer } from './other-answer.tsx';
import type { Deciding } from './use-decide.ts';

const issueWords: Record<Issue, string> = {
  no_supported_answer: 'No supported answer',
  conflicting_information: 'Conflicting information',
  multiple_valid_options: 'More than one fits',
};

const questions: Record<OrderStep, string> = {
  order: 'Is this a new order?',
  site: 'Which site?',
  tank: 'Which tank?',
  gallons: 'How many gallons?',
  window: 'Which day?',
};

export function questionWords({ kind }: Review, question: Decision): string {
  const step = orderStepOf(question);
  if (kind !== 'run' || !step) return `Another host asks: ${question.questionId.replaceAll('_', ' ')}`;
  return step === 'order' && question.questionId !== step ? 'Is the draft right?' : questions[step];
}

/** What can be saved on the chosen site, so that the question does not return. */
const memoriesOf = ({ alias }: Decision, sender?: string | null) => [
  ...(alias ? [{ words: `“${alias}” means the site that I choose`, input: { remember_alias: alias } }] : []),
  ...(sender
    ? [{ words: `${sender} orders for the site that I choose`, input: { remember_sender: true } }]
    : []),
];

interface QuestionProps {
  review: Review;
  question: Decision;
  deciding: Deciding;
}

/** The one open question. Each candidate is a single key. */
export function Question({ review, question, deciding }: QuestionProps) {
  const { questionId, candidates, reason, answerability } = question;
  const { blocked, decide, failure, pending } = deciding;
  const step = (review.kind === 'run' && orderStepOf(question)) || 'foreign';
  const memories = step === 'site' ? memoriesOf(question, review.message?.sender) : [];
  const [ticked, setTicked] = useState([false, false]);
  const toggle = (index: number) => setTicked(ticked.with(index, !ticked[index]));

  function answer(option_id: string) {
    const remembered = Object.assign(
      {},
      ...memories.flatMap(({ input }, index) => (ticked[index] ? input : [])),
    );
    decide((item) => api.answerReview({ ...item, question_id: questionId, option_id, ...remembered }));
  }

  useActions('Question', [
    ...candidates.map(({ optionId, label }, index) => ({
      label: `Answer: ${label}`,
      keys: index < 9 ? [String(index + 1)] : undefined,
      disabledBecause: blocked,
      run: () => answer(optionId),
    })),
    ...(memories[0] ? [{ label: 'Remember this', keys: ['R'], run: () => toggle(0) }] : []),
  ]);

  return (
    <section className="card question" aria-label="Question" aria-busy={pending}>
      <header className="row wrap">
        <h2 aria-live="polite">{questionWords(review, question)}</h2>
        {answerability.issues.map((issue) => (
          <span key={issue} className="badge info push">
            {issueWords[issue]}
          </span>
        ))}
      </header>
      <p>{reason}</p>
      {memories.map(({ words }, index) => (
        <label key={words} className="row">
          <input type="checkbox" checked={ticked[index]} onChange={() => toggle(index)} />
          <span>
            {index === 0 ? 'Remember this' : 'Also remember'}: <span className="muted">{words}</span>
          </span>
          {index === 0 && <kbd aria-hidden>R</kbd>}
        </label>
      ))}
      {candidates.map(({ optionId, label, detail }, index) => (
        <Button
          key={optionId}
          className="candidate"
          disabledBecause={blocked}
          // The second click of a double click would answer the next question.
          onClick={({ detail: clicks }) => clicks < 2 && answer(optionId)}
        >
          {index < 9 && <kbd aria-hidden>{index + 1}</kbd>}
          {label} <span className="muted push">{detail}</span>
        </Button>
      ))}
      {step !== 'order' && step !== 'tank' && (
        <FindingsContext value={{ findings: fieldErrorsOf(failure) }}>
          <OtherAnswer step={step} blocked={blocked} onAnswer={answer} />
        </FindingsContext>
      )}
    </section>
  );
}
