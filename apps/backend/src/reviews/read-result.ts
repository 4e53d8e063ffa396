// Reads a result tolerantly: another host's may hold anything, and what is not understood is passed over.
import type { LedgerEntry, PostedResult, Queue } from '@ullage/contract/reviews';
import {
  type Decision,
  decision,
  issues,
  type PartialDraft,
  partialDraft,
  type RunError,
} from '@ullage/contract/runs';
import * as z from 'zod';

const MAX_DEPTH = 6;
const MAX_DRAFTS = 50;

const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const fieldsOf = (value: unknown) => z.record(z.string(), z.unknown()).catch({}).parse(value);
/** The items of a list that fit. */
const some = <Schema extends z.ZodType>(schema: Schema, list: unknown): z.output<Schema>[] =>
  Array.isArray(list) ? list.flatMap((item) => schema.safeParse(item).data ?? []) : [];

const anyError = optional(
  z.object({
    code: z.string(),
    message: z.string().catch('The host gave no message.'),
    retryable: z.boolean().catch(false),
    location: optional(z.string()),
  }),
);

function answerOf(answer: unknown): Decision['answer'] {
  if (answer == null) return null;
  const { optionId, optionIds, levelId, value, label, detail } = fieldsOf(answer);
  const chosen = optionId ?? levelId ?? value ?? optionIds ?? answer;
  const id = typeof chosen === 'string' ? chosen : JSON.stringify(chosen);
  return {
    optionId: id,
    label: z.string().catch(id).parse(label),
    detail: optional(z.string()).parse(detail),
  };
}

const { shape } = decision;
const anyDecision = z.object({
  questionId: z.string(),
  type: z.string().catch('choice'),
  answer: z.unknown().optional().transform(answerOf),
  answerability: z.object({
    status: shape.answerability.shape.status.catch('undetermined'),
    issues: z
      .unknown()
      .optional()
      .transform((list) => some(z.enum(issues), list)),
  }),
  evidence_strength: shape.evidence_strength.catch(null),
  reason: z.string().catch(''),
  evidence: shape.evidence.catch([]),
  candidates: shape.candidates.catch([]),
  alias: optional(z.string()),
});

/** Every step of a flow, with those of the flows that a step ran in turn. */
function* stepsOf(name: string, flow: unknown, depth = 0): Generator<[LedgerEntry, unknown]> {
  for (const [step, record] of Object.entries(fieldsOf(fieldsOf(flow).steps))) {
    const { status, error, elapsed_seconds, result, partial_result } = fieldsOf(record);
    const entry = {
      flow: name,
      step,
      status: z.string().catch('unknown').parse(status),
      error: anyError.parse(error),
      elapsed_seconds: optional(z.number()).parse(elapsed_seconds),
    };
    yield [entry, result];
    const { items } = fieldsOf(result ?? partial_result);
    if (!Array.isArray(items) || depth >= MAX_DEPTH) continue;
    for (const [index, item] of items.entries()) yield* stepsOf(`${name}.${step}[${index}]`, item, depth + 1);
  }
}

/** Answers go by `questionId`, which two steps of another host may share. */
function withOwnIds(decisions: Decision[]): Decision[] {
  const seen = new Map<string, number>();
  return decisions.map((found) => {
    const count = (seen.get(found.questionId) ?? 0) + 1;
    seen.set(found.questionId, count);
    return count === 1 ? found : { ...found, questionId: `${found.questionId}#${count}` };
  });
}

export interface ResultFacts {
  queue: Queue;
  ledger: LedgerEntry[];
  decisions: Decision[];
  loads: PartialDraft[];
  error?: RunError;
}

export function readResult({ flows, payload, execution }: PostedResult): ResultFacts {
  const steps = Object.entries(fieldsOf(flows)).flatMap(([name, flow]) => [...stepsOf(name, flow)]);
  const decisions = steps.flatMap(([, result]) => some(anyDecision, fieldsOf(result).results ?? [result]));
  const hasFailed = execution.status === 'failed' || execution.status === 'cancelled';
  const error = hasFailed ? anyError.parse(execution.error) : undefined;
  return {
    queue: error?.code === 'uncertain_effect' ? 'outcome_unknown' : hasFailed ? 'failed' : 'needs_review',
    ledger: steps.map(([entry]) => entry),
    decisions: withOwnIds(decisions),
    loads: some(partialDraft, fieldsOf(payload).loads).slice(0, MAX_DRAFTS),
    error,
  };
}
