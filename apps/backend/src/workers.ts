import type { Backend } from './backend.ts';
import { sendHandoffs } from './handoffs/worker.ts';
import { watchRuns } from './runs/worker.ts';
import { applyRetention, forgetExpired } from './store/housekeeping.ts';

/** Starts work that goes on beside the requests, and answers the function that stops it. */
export type Worker = (backend: Backend) => () => void | Promise<void>;

export const workers: Worker[] = [forgetExpired, watchRuns, applyRetention, sendHandoffs];
