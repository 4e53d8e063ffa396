import { refusal } from '@ullage/contract/errors';
import { defaultLimits, type Limits } from '@ullage/workflow/limits';
import type { Backend } from './backend.ts';

export interface Settings {
  limits: Limits;
  requestsAMinute: number;
  leaseSeconds: number;
  retentionDays: number;
  allowPrivate: boolean;
  handoff: { seconds: number; attempts: number; retrySeconds: number };
}

/** The operator's settings for the backend. They are first read as it opens, so a wrong one stops the start. */
export function settingsOf({ env }: Pick<Backend, 'env'>): Settings {
  function setting(name: string, usual: number, min: number, max: number): number {
    const value = Number(env[name] || usual);
    if (value >= min && value <= max) return value;
    throw refusal('OUT_OF_RANGE', `${name} must be a number from ${min} to ${max}.`, {
      field: name,
      extra: { min, max },
    });
  }
  return {
    limits: {
      running: setting('ULLAGE_RUNS_AT_ONCE', defaultLimits.running, 1, 1000),
      waiting: setting('ULLAGE_RUNS_WAITING', defaultLimits.waiting, 0, 10_000),
      runSeconds: setting('ULLAGE_RUN_SECONDS', defaultLimits.runSeconds, 0.1, 600),
      callSeconds: setting('ULLAGE_MODEL_SECONDS', defaultLimits.callSeconds, 0.1, 600),
      steps: setting('ULLAGE_RUN_STEPS', defaultLimits.steps, 1, 1000),
      requestsPerStep: setting('ULLAGE_MODEL_REQUESTS', defaultLimits.requestsPerStep, 1, 100),
    },
    requestsAMinute: setting('ULLAGE_RATE_LIMIT', 600_000, 1, 1e9),
    leaseSeconds: setting('ULLAGE_LEASE_SECONDS', 15, 1, 600),
    retentionDays: setting('ULLAGE_RETENTION_DAYS', 90, 1, 36_500),
    allowPrivate: env.ULLAGE_ALLOW_PRIVATE_ENDPOINTS === 'true',
    handoff: {
      seconds: setting('ULLAGE_HANDOFF_SECONDS', 15, 0.1, 600),
      attempts: setting('ULLAGE_HANDOFF_ATTEMPTS', 8, 1, 100),
      retrySeconds: setting('ULLAGE_HANDOFF_RETRY_SECONDS', 5, 0.01, 3600),
    },
  };
}
