import type { Handoff } from '@ullage/contract/handoffs';
import type { Queue, ReviewState } from '@ullage/contract/reviews';
import type { Order, RunStatus } from '@ullage/contract/runs';

/** Retention counts from `closed_at`, so whatever still waits for someone is kept. */
interface Retained {
  id: string;
  organization_id: string;
  closed_at: number | null;
}

export interface RunTables {
  runs: Retained & {
    message_key: string;
    status: RunStatus;
    /** While it runs, its backend keeps moving this on. Once it passes, that backend is taken to be gone. */
    lease_until: number | null;
    cancelling: number;
    message: string | null;
    result: string;
  };
  orders: Retained & { state: Order['state']; document: string };
  reviews: Retained & {
    execution_id: string | null;
    /** The load whose gallons are under review. */
    load_id: string | null;
    queue: Queue;
    state: ReviewState;
    search: string;
    model_answer: string | null;
    document: string;
  };
  connections: { organization_id: string; document: string };
  handoffs: Retained &
    Pick<Handoff, 'load_id' | 'load_number' | 'type' | 'state' | 'attempts'> & {
      load_version: number;
      created_at: number;
      /** Queued: when to send it. Sending: when its sender is taken to be gone. */
      due_at: number | null;
      error: string | null;
      review_id: string | null;
      body: string;
    };
}
