import type { LoadDraft } from '@ullage/contract/loads';
import type { Server } from '@ullage/e2e/kit/processes';

/** One of the servers that are compared. All hold the same loads, and are driven through their public port. */
export interface Contender {
  name: string;
  nextDraft(): LoadDraft;
  create(load: LoadDraft): Promise<{ reference?: string | null }>;
  /** Answers how many it made. */
  createMany(loads: LoadDraft[]): Promise<number>;
  /** These two answer the JSON of whole loads, unparsed. */
  list(from: string, to: string, limit: number): Promise<string>;
  search(text: string): Promise<string>;
  server(): Server;
  restart(): Promise<void>;
}
