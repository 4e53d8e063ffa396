import { type Decision, isSettled, type OrderMessage, orderStepOf } from '@ullage/contract/runs';
import { momentWords } from '../loads/load-words.ts';
import { markedParts } from './marked-parts.ts';

const subjectOf = (decision: Decision) => orderStepOf(decision) ?? decision.questionId.replaceAll('_', ' ');

/** The message as it came, with the words behind each decision marked. */
export function MarkedMessage({ message, decisions }: { message?: OrderMessage; decisions: Decision[] }) {
  if (!message) return null;
  const { text, sender, received_at } = message;
  return (
    <section className="stack message" aria-label="Message">
      <div className="row wrap">
        <h2 className="section-title">Message</h2>
        <span className="muted push">
          {[sender, received_at && momentWords(received_at)].filter(Boolean).join(' · ')}
        </span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long message scrolls, which must work by keyboard */}
      <blockquote className="card" tabIndex={0}>
        {markedParts(text, decisions).map(({ start, text, decision }) =>
          decision ? (
            <mark key={start} title={decision.reason} data-open={!isSettled(decision) || undefined}>
              {text}
            </mark>
          ) : (
            text
          ),
        )}
      </blockquote>
    </section>
  );
}

/** Each answer, with its reason. */
export function Decisions({ title, decisions }: { title: string; decisions: Decision[] }) {
  if (decisions.length === 0) return null;
  return (
    <section className="stack" aria-label={title}>
      <h2 className="section-title">{title}</h2>
      <dl className="decisions">
        {decisions.map((decision) => (
          <div key={decision.questionId}>
            <dt className="muted capitalized">{subjectOf(decision)}</dt>
            <dd>{decision.answer?.label ?? 'Not settled'}</dd>
            <dd className="muted">{decision.reason}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
