import type { Load } from './loads.ts';

/** What can change beside loads. `access` is people, keys and sign-ins. */
export type Topic = 'records' | 'readings' | 'access' | 'orders' | 'reviews' | 'handoffs';

/** One server-sent event of `GET /api/events`: all that changed up to a revision, which is the event's id. */
export interface Changes {
  revision: number;
  /** Each load that changed, as it is now. */
  loads: Load[];
  /** Topics to read again. With `loads` among them, too many loads changed to be sent. */
  topics: (Topic | 'loads')[];
}
