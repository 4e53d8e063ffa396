import type { OperationState } from '@ullage/contract/gate';
import { api } from '../api/api.ts';
import { failureOf, recoveryFor } from '../api/recovery.ts';

export interface Phase {
  name: 'checking' | 'confirming' | 'writing' | 'settling';
  progress?: { done: number; total: number };
}

const POLL_MS = 500;

const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/** What became of the write under a key. While the server cannot be reached, that is still pending. */
const stateOf = (key: string): Promise<OperationState> =>
  api.getOperation({ key }).catch((error) => {
    if (recoveryFor(failureOf(error)) === 'retry') return { state: 'pending' };
    throw error;
  });

/** The answer of a write whose reply was lost. Undefined if it is to be sent again, which resumes one that stalled. */
export async function settle<Result>(
  key: string,
  onPhase: (phase: Phase) => void,
): Promise<Result | undefined> {
  onPhase({ name: 'settling' });
  for (; ; await pause()) {
    const operation = await stateOf(key);
    if (operation.state === 'written') return operation.answer as Result;
    if (operation.state === 'not_written' || operation.stalled) return undefined;
    onPhase({ name: 'settling', progress: operation.progress });
  }
}

/** Reports how far a bulk write has got, until it is answered. */
export async function watch(key: string, writing: Promise<unknown>, onPhase: (phase: Phase) => void) {
  let answered = false;
  const stop = () => {
    answered = true;
  };
  writing.then(stop, stop);
  for (await pause(); !answered; await pause()) {
    const operation = await stateOf(key).catch(stop);
    if (!answered && operation?.state === 'pending')
      onPhase({ name: 'writing', progress: operation.progress });
  }
}
