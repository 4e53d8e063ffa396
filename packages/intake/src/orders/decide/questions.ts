import type { Answers, Decision, Evidence, Issue, Option, OrderStep } from '@ullage/contract/runs';
import { byStart, type Extent } from '../scan/marks.ts';

const MOST_CANDIDATES = 9;
const MOST_EVIDENCE = 20;
const LONGEST_QUOTE = 60;

/** What the message says on one question. With an `issue` it is open, and `values` are its candidates. */
export interface Finding<Value> {
  values: Value[];
  issue?: Issue;
  reason: string;
  marks: Extent[];
  /** Settled by the records, not by words of the message. */
  inferred?: boolean;
  alias?: string;
}

export interface Question<Value> {
  step: OrderStep;
  option: (value: Value) => Option;
  /** The value that a supervisor's answer stands for, if it is one. */
  accept: (optionId: string) => Value | undefined;
}

/** Keeps the decisions about one message, and lets a supervisor's answers settle the open ones. */
export class Questions {
  readonly decisions: Decision[] = [];
  readonly #asked = new Map<OrderStep, number>();
  readonly #text: string;
  readonly #answers: Answers;

  constructor(text: string, answers: Answers) {
    this.#text = text;
    this.#answers = answers;
  }

  /** The words at these marks, with neighbours joined. */
  evidence(marks: Extent[]): Evidence[] {
    const spans: Extent[] = [];
    for (const { start, end } of marks.toSorted(byStart)) {
      const last = spans.at(-1);
      if (last && this.#text.slice(last.end, start).match(/^ ?$/)) last.end = Math.max(last.end, end);
      else if (spans.push({ start, end }) === MOST_EVIDENCE) break;
    }
    return spans.map((span) => ({ ...span, text: this.#text.slice(span.start, span.end) }));
  }

  quote(marks: Extent[]): string {
    const quotes = this.evidence(marks).map(
      ({ text }) =>
        `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(/\p{Cs}$/u, '')}…` : text}"`,
    );
    return [...new Set(quotes)].slice(0, 4).join(' and ');
  }

  decide<Value>({ step, option, accept }: Question<Value>, finding: Finding<Value>): Value | undefined {
    const count = (this.#asked.get(step) ?? 0) + 1;
    this.#asked.set(step, count);
    const questionId = count === 1 ? step : `${step}:${count}`;
    const given = this.#answers[questionId];
    const answered = given === undefined ? undefined : accept(given);
    const value = answered ?? (finding.issue ? undefined : finding.values[0]);
    const open = value === undefined;
    this.decisions.push({
      questionId,
      type: 'choice',
      answer: open ? null : option(value),
      answerability: open
        ? { status: 'not_answerable', issues: [finding.issue ?? 'no_supported_answer'] }
        : { status: 'answerable', issues: [] },
      evidence_strength: open || finding.inferred ? 'limited' : 'strong',
      reason: answered === undefined ? finding.reason : 'A supervisor answered this.',
      evidence: this.evidence(finding.marks),
      candidates: open ? finding.values.slice(0, MOST_CANDIDATES).map(option) : [],
      ...(open && finding.alias && { alias: finding.alias }),
    });
    return value;
  }

  /** Keeps the count of a question that cannot be asked yet, so that later ones keep their ids. */
  skip(step: OrderStep): undefined {
    this.#asked.set(step, (this.#asked.get(step) ?? 0) + 1);
  }
}
