import {
  type Answers,
  isSettled,
  type OrderReading,
  type OrderStep,
  orderStepOf,
  orderSteps,
  type ReceivedMessage,
} from '@ullage/contract/runs';
import type { Catalog } from '@ullage/dispatch/catalog';
import {
  checkModelAnswer,
  type ModelAnswer,
  modelRequest,
  parseModelAnswer,
} from '@ullage/intake/orders/model-reader';
import { readOrder } from '@ullage/intake/orders/read-order';
import type { Step } from '@ullage/workflow/execute';
import { callModel, contentOf, type ModelReader, type Tokens, tokensOf, unusable } from './model.ts';

export interface IntakeValues {
  /** An e-mail may have no text, and then there is nothing to read. */
  message: ReceivedMessage;
  modelAnswer: ModelAnswer;
  reading: OrderReading;
}

/** Reads a message, or reads it again with a supervisor's answers. The model is never asked twice. */
export function readMessage(
  modelAnswer: ModelAnswer | undefined,
  message: ReceivedMessage,
  catalog: Catalog,
  answers: Answers = {},
): OrderReading {
  return modelAnswer
    ? checkModelAnswer(modelAnswer, message, catalog, answers)
    : readOrder(message, catalog, answers);
}

const deciding =
  (step: OrderStep): Step<IntakeValues> =>
  ({ need }) => {
    const results = need('reading').decisions.filter((decision) => orderStepOf(decision) === step);
    if (results.length === 0) return { status: 'skipped' };
    return {
      status: results.every(isSettled) ? 'completed' : 'needs_review',
      result: results.length === 1 ? results[0] : { results },
    };
  };

interface Intake {
  catalog: Catalog;
  reader?: ModelReader;
  allowPrivate: boolean;
  /** Tokens are spent whether or not the answer can be used. */
  onTokens(tokens: Tokens): void;
}

/** The steps of the workflow: one that reads, then one for each thing that must be settled. */
export function intakeSteps({
  catalog,
  reader,
  allowPrivate,
  onTokens,
}: Intake): Record<string, Step<IntakeValues>> {
  const read: Step<IntakeValues> = async ({ need, send }) => {
    const message = need('message');
    let modelAnswer: ModelAnswer | undefined;
    if (reader) {
      const reply = await send((signal) =>
        callModel(reader, modelRequest(message), { signal, allowPrivate }),
      );
      onTokens(tokensOf(reply));
      modelAnswer = parseModelAnswer(contentOf(reply));
      if (!modelAnswer) throw unusable();
    }
    return { gives: { modelAnswer, reading: readMessage(modelAnswer, message, catalog) } };
  };
  return { read, ...Object.fromEntries(orderSteps.map((step) => [step, deciding(step)])) };
}
