import type { Store } from '../store.ts';

export interface Syntax {
  dialect: Store['dialect'];
  /** The type of a column that is compared or indexed: text, in byte order on both databases. */
  key: string;
}

/** The statements that bring a store one format on. Once released, it never changes. */
export type Migration = (syntax: Syntax) => string[];
