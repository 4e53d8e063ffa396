import type { ErrorBody } from '@ullage/contract/errors';
import { useRef, useState } from 'react';
import { type Outcome, passGate } from './pass-gate.tsx';
import type { Phase } from './trace.ts';
import type { GatedWrite } from './writes.ts';

export interface Gate {
  /** Set while a write is under way. */
  phase?: Phase;
  /** Why the last write did not happen. */
  failure?: ErrorBody;
  /** Goes up with each failure, so that what shows it can take focus again. */
  failures: number;
  /** Undefined if another write is still under way: a second click does nothing. */
  run<Result>(write: GatedWrite<Result>): Promise<Outcome<Result> | undefined>;
  clear(): void;
}

/** `passGate` with its progress and failure as state. Show them with `GateStatus`. */
export function useGate(): Gate {
  const [phase, setPhase] = useState<Phase>();
  const [failure, setFailure] = useState<ErrorBody>();
  const [failures, setFailures] = useState(0);
  const running = useRef(false);

  async function run<Result>(write: GatedWrite<Result>) {
    if (running.current) return undefined;
    running.current = true;
    const outcome = await passGate(write, setPhase);
    running.current = false;
    setPhase(undefined);
    setFailure(outcome.failure);
    if (outcome.failure) setFailures((before) => before + 1);
    return outcome;
  }

  return { phase, failure, failures, run, clear: () => setFailure(undefined) };
}
