import { serviceFailure, type UllageError } from '@ullage/contract/errors';
import type { RunResult } from '@ullage/contract/runs';
import { type Execution, runErrorOf } from '@ullage/workflow/execute';
import { type Tokens, tokensOf } from './model.ts';
import type { IntakeValues } from './order-intake.ts';

interface Beginning extends Pick<RunResult, 'metadata'> {
  id: string;
  request_id: string;
  steps: string[];
  model?: string;
}

/** A result as it stands while the run lasts. Only its first step can take time. */
export function begunResult({ id, request_id, metadata, steps, model }: Beginning): RunResult {
  const ledger = steps.map((step, index) => [step, { status: index === 0 ? 'running' : 'skipped' }]);
  return {
    payload: { loads: [] },
    metadata,
    flows: { intake: { status: 'running', steps: Object.fromEntries(ledger) } },
    transitions: [],
    execution: {
      id,
      workflow: 'order_intake',
      revision: model ? `1/model/${model}` : '1/built-in',
      status: 'running',
      usage: { model_requests: 0, tool_calls: 0, ...tokensOf() },
      request_id,
      started_at: new Date().toISOString(),
    },
  };
}

export function endedResult(
  begun: RunResult,
  { status, ledger, values, failure }: Execution<IntakeValues>,
  tokens?: Tokens,
): RunResult {
  const model_requests = Object.values(ledger).reduce((sum, step) => sum + (step.model_requests ?? 0), 0);
  return {
    ...begun,
    payload: { loads: (status === 'completed' && values.reading?.loads) || [] },
    flows: { intake: { status, steps: ledger } },
    execution: {
      ...begun.execution,
      status,
      usage: { ...begun.execution.usage, model_requests, ...tokens },
      error: failure && runErrorOf(failure),
    },
  };
}

/** Reading a message changes nothing outside, so a run that its backend left may be tried again. */
export const backendGone = (): UllageError =>
  serviceFailure('dependency_failure', { retryable: true, location: 'backend' });

export function abandonedResult(begun: RunResult): RunResult {
  const failure = backendGone();
  const steps = Object.entries(begun.flows.intake?.steps ?? {}).map(([id, step]) => [
    id,
    step.status === 'running' ? { status: 'failed', error: runErrorOf(failure) } : step,
  ]);
  return endedResult(begun, { status: 'failed', ledger: Object.fromEntries(steps), values: {}, failure });
}
