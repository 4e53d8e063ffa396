import { overloaded } from '@ullage/contract/errors';
import type { Limits } from './limits.ts';

export interface Place {
  /** Resolves when the holder may start. */
  turn: Promise<void>;
  leave(): void;
}

/** A line of bounded length, served in order. Calling the result takes a place, or refuses at once. */
export function createAdmission({ running, waiting }: Pick<Limits, 'running' | 'waiting'>): () => Place {
  const line = new Set<() => void>();
  const advance = () => {
    for (const start of [...line].slice(0, running)) start();
  };

  return () => {
    if (line.size >= running + waiting) throw overloaded('admission');
    let start!: () => void;
    const turn = new Promise<void>((resolve) => {
      start = resolve;
    });
    line.add(start);
    advance();
    return {
      turn,
      leave() {
        line.delete(start);
        advance();
      },
    };
  };
}
