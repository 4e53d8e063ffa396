import * as z from 'zod';
import { instant, text } from './fields.ts';

export const MAX_MESSAGE_BYTES = 100 * 1024;

export const orderMessage = z.strictObject({
  // Not trimmed, since evidence points into it by position.
  text: z.string().regex(/\S/),
  sender: text(320).nullish(),
  received_at: instant.nullish(),
  message_id: text(998).nullish(),
});
export type OrderMessage = z.infer<typeof orderMessage>;
export type ReceivedMessage = OrderMessage & { received_at: string };

const metadata = z.record(z.string(), z.unknown());

export const envelope = z.strictObject({ payload: orderMessage, metadata: metadata.nullish() });
export type Envelope = z.infer<typeof envelope>;

export const issues = ['no_supported_answer', 'conflicting_information', 'multiple_valid_options'] as const;
export type Issue = (typeof issues)[number];

/** The steps of reading an order. Each is one question, or one for each stop or line. */
export const orderSteps = ['order', 'site', 'tank', 'gallons', 'window'] as const;
export type OrderStep = (typeof orderSteps)[number];

/** Words of the message: `text.slice(start, end)`. */
const evidence = z.object({ start: z.number(), end: z.number(), text: z.string() });
export type Evidence = z.infer<typeof evidence>;

const option = z.object({ optionId: z.string(), label: z.string(), detail: z.string().optional() });
export type Option = z.infer<typeof option>;

/** One question about a message, settled or not. The camelCase names are Foliqant's. */
export const decision = z.object({
  /** Its step and, from that step's second question on, a count: `tank`, `tank:2`. */
  questionId: z.string(),
  type: z.string(),
  answer: option.nullable(),
  answerability: z.object({
    status: z.enum(['answerable', 'partially_answerable', 'not_answerable', 'undetermined']),
    issues: z.array(z.enum(issues)),
  }),
  evidence_strength: z.enum(['strong', 'limited']).nullable(),
  reason: z.string(),
  evidence: z.array(evidence),
  /** What a supervisor may choose from, while it is open. */
  candidates: z.array(option),
  /** The words that "Remember this" would save as an alias of the answer. */
  alias: z.string().optional(),
});
export type Decision = z.infer<typeof decision>;

export const isSettled = ({ answerability }: Decision): boolean => answerability.status === 'answerable';

/** Undefined for a question of another host. */
export const orderStepOf = ({ questionId }: Decision): OrderStep | undefined =>
  orderSteps.find((step) => step === questionId.split(':')[0]);

/** A supervisor's `optionId` for each `questionId`. */
export type Answers = Record<string, string>;

/** A load with as much as was settled. With nothing open, it is a whole LoadDraft. */
export const partialDraft = z.object({
  reference: z.string().nullish(),
  notes: z.string().nullish(),
  start_at: z.string().nullish(),
  terminal_id: z.string().nullish(),
  driver_id: z.string().nullish(),
  tractor_id: z.string().nullish(),
  trailer_id: z.string().nullish(),
  assignments: z.array(
    z
      .object({
        site_id: z.string(),
        window_start: z.string(),
        window_end: z.string(),
      })
      .partial()
      .extend({
        line_items: z.array(
          z
            .object({
              tank_id: z.string(),
              product_id: z.string(),
              quantity: z.number(),
              supplier: z.string().nullable(),
            })
            .partial(),
        ),
      }),
  ),
});
export type PartialDraft = z.infer<typeof partialDraft>;

/** What a reader makes of a message. */
export interface OrderReading {
  decisions: Decision[];
  loads: PartialDraft[];
}

/** `code` is one of the fourteen, unless another host sent it. */
export const runError = z.object({
  code: z.string(),
  message: z.string(),
  retryable: z.boolean(),
  location: z.string().optional(),
});
export type RunError = z.infer<typeof runError>;

const tokens = z.number().nullable();
const usage = z.object({
  model_requests: z.number(),
  tool_calls: z.number(),
  input_tokens: tokens,
  output_tokens: tokens,
  cache_read_input_tokens: tokens,
  cache_write_input_tokens: tokens,
  reasoning_output_tokens: tokens,
});
export type Usage = z.infer<typeof usage>;

export const outcomes = ['completed', 'needs_review', 'failed', 'cancelled'] as const;
export type Outcome = (typeof outcomes)[number];

export const runStatus = z.enum([...outcomes, 'running']);
export type RunStatus = z.infer<typeof runStatus>;

const stepRecord = z.object({
  status: z.enum([...runStatus.options, 'skipped']),
  /** For a step that decides: one decision, or several under `results`. */
  result: z.unknown().optional(),
  error: runError.optional(),
  elapsed_seconds: z.number().optional(),
  model_requests: z.number().optional(),
});
export type StepRecord = z.infer<typeof stepRecord>;

export const runResult = z.object({
  /** `loads` is empty unless the run completed. */
  payload: z.object({ loads: z.array(partialDraft) }),
  metadata,
  flows: z.record(z.string(), z.object({ status: runStatus, steps: z.record(z.string(), stepRecord) })),
  transitions: z.array(z.unknown()),
  execution: z.object({
    id: z.string(),
    workflow: z.string(),
    revision: z.string(),
    status: runStatus,
    usage,
    error: runError.optional(),
    request_id: z.string(),
    started_at: z.string(),
    /** This message had been read before, and this is the result of that run. */
    repeated: z.literal(true).optional(),
  }),
});
export type RunResult = z.infer<typeof runResult>;

/** Validate and create it under `idempotency_key`: then it can become one load and no more. */
export const keyedDraft = z.object({
  idempotency_key: z.string(),
  load: partialDraft,
  created: z.object({ id: z.string(), number: z.string() }).optional(),
});
export type KeyedDraft = z.infer<typeof keyedDraft>;

/** A message whose drafts wait for a dispatcher. Its id is that of its run, or of its review. */
export const order = z.object({
  id: z.string(),
  state: z.enum(['waiting', 'confirmed', 'dismissed']),
  created_at: z.string(),
  message: orderMessage.optional(),
  decisions: z.array(decision),
  drafts: z.array(keyedDraft),
  dismissal: z.object({ by: z.string(), at: z.string(), reason: z.string() }).optional(),
});
export type Order = z.infer<typeof order>;
