import { queueHandoffs } from '../handoffs/handoff-store.ts';
import { confirmDrafts } from '../orders/confirm-drafts.ts';
import { reviewBalances } from '../reviews/tolerance.ts';
import type { Write } from '../write.ts';
import type { LoadWrite } from './save.ts';

/** Runs inside the transaction that writes the loads. A refusal that it throws undoes the write. */
export type LoadHook = (write: Write, loads: LoadWrite[]) => void | Promise<void>;

export const loadHooks: LoadHook[] = [confirmDrafts, reviewBalances, queueHandoffs];
