import { type Mark, wordOf } from '../scan/marks.ts';

/** The words for one drop into one tank. A list holds several marks where the message repeats or contradicts itself. */
export interface Line {
  /** The same array for all lines at one site. */
  sites: Mark<'site'>[];
  gallons: Mark<'gallons'>[];
  cargo: Mark<'product' | 'tank'>[];
  days: Mark<'day'>[];
  times: Mark<'time'>[];
}

export interface Pairing {
  lines: Line[];
  /** Marks that belong to no line, or to one that cannot be told. */
  loose: Mark[];
  /** Why a second reader doubts the order. */
  objection?: string;
}

export const isEach = (mark: Mark): boolean => /^(?:each|ea|apiece)$/.test(wordOf(mark));
