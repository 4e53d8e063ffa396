export interface Limits {
  /** Runs that may call a model at once, and how many more may wait for that. */
  running: number;
  waiting: number;
  /** From admission on, so that waiting counts. */
  runSeconds: number;
  callSeconds: number;
  steps: number;
  requestsPerStep: number;
}

export const defaultLimits: Limits = {
  running: 4,
  waiting: 16,
  runSeconds: 300,
  callSeconds: 60,
  steps: 32,
  requestsPerStep: 4,
};
