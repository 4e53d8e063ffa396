import type { Write } from '../write.ts';
import type { LoadWrite } from './save.ts';

/** Runs inside the transaction that writes the loads. A refusal that it throws undoes the write. */
export type LoadHook = (write: Write, loads: LoadWrite[]) => void | Promise<void>;

export const loadHooks: LoadHook[] = [];
