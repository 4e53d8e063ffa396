import { serviceFailure, UllageError } from '@ullage/contract/errors';
import type { Outcome, RunError, StepRecord } from '@ullage/contract/runs';
import { unlessAborted, withDeadline } from './deadline.ts';
import type { Limits } from './limits.ts';
import { type Requests, requestsOf } from './requests.ts';

export interface StepContext<Values> {
  /** The run's input and what earlier steps gave. One that is not there fails the step. */
  need<Name extends keyof Values>(name: Name): NonNullable<Values[Name]>;
  send: Requests['send'];
  signal: AbortSignal;
}

export interface StepOutcome<Values> {
  status?: 'completed' | 'needs_review' | 'skipped';
  /** For the ledger. */
  result?: unknown;
  /** For later steps. */
  gives?: Partial<Values>;
}

export type Step<Values> = (
  context: StepContext<Values>,
) => StepOutcome<Values> | Promise<StepOutcome<Values>>;

export type Ledger = Record<string, StepRecord>;

export interface Run<Values> {
  steps: Record<string, Step<Values>>;
  input: Partial<Values>;
  limits: Limits;
  /** Its reason, an UllageError, becomes the run's error. */
  signal?: AbortSignal;
  /** The first step waits for this. */
  turn?: Promise<void>;
}

export interface Execution<Values> {
  status: Outcome;
  ledger: Ledger;
  values: Partial<Values>;
  failure?: UllageError;
}

export function runErrorOf({ body: { code, message, retryable, location } }: UllageError): RunError {
  return { code, message, retryable, location };
}

/** Runs the steps in order. It never rejects: a failure is an outcome, with the ledger up to that point. */
export function execute<Values>(run: Run<Values>): Promise<Execution<Values>> {
  const { limits } = run;
  const endsAt = Date.now() + limits.runSeconds * 1000;
  const values = { ...run.input };
  const ledger: Ledger = Object.fromEntries(Object.keys(run.steps).map((id) => [id, { status: 'skipped' }]));

  return withDeadline({ seconds: limits.runSeconds, location: 'run', signal: run.signal }, async (signal) => {
    for (const [index, [id, step]] of Object.entries(run.steps).entries()) {
      const requests = requestsOf(id, limits, signal, endsAt);
      const began = performance.now();
      const measures = () => ({
        elapsed_seconds: Math.round(performance.now() - began) / 1000,
        model_requests: requests.count || undefined,
      });
      const need: StepContext<Values>['need'] = (name) => {
        const value = values[name] as Values[typeof name];
        if (value != null) return value;
        throw serviceFailure('missing_binding', { retryable: false, location: `${id}.${String(name)}` });
      };
      try {
        if (index >= limits.steps)
          throw serviceFailure('budget_exhausted', { retryable: false, location: id });
        await unlessAborted(signal, () => run.turn);
        const outcome = await unlessAborted(signal, () => step({ need, send: requests.send, signal }));
        Object.assign(values, outcome.gives);
        ledger[id] = { status: outcome.status ?? 'completed', result: outcome.result, ...measures() };
      } catch (cause) {
        const failure =
          cause instanceof UllageError
            ? cause
            : serviceFailure('dependency_failure', { retryable: false, location: id, cause });
        const status = failure.body.code === 'cancelled' ? 'cancelled' : 'failed';
        ledger[id] = { status, error: runErrorOf(failure), ...measures() };
        return { status, ledger, values, failure };
      }
    }
    const isOpen = Object.values(ledger).some(({ status }) => status === 'needs_review');
    return { status: isOpen ? 'needs_review' : 'completed', ledger, values };
  });
}
