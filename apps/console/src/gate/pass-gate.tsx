import { type ErrorBody, refusal } from '@ullage/contract/errors';
import { refuseAny } from '@ullage/contract/findings';
import type { OperationState } from '@ullage/contract/gate';
import { api } from '../api/api.ts';
import { failureOf, recoveryFor } from '../api/recovery.ts';
import { ask } from '../ui/dialog.tsx';
import { type Answer, type ShownWarning, WarningsDialog } from './warnings-dialog.tsx';
import type { GatedWrite } from './writes.ts';

export interface Phase {
  name: 'checking' | 'confirming' | 'writing' | 'settling';
  progress?: { done: number; total: number };
}

/** `earlier`: the result was found under the write's key, not written just now. */
export type Outcome<Result> =
  | { result: Result; earlier?: true; failure?: undefined }
  | { result?: undefined; earlier?: undefined; failure: ErrorBody };

const MOST_ATTEMPTS = 4;
const POLL_MS = 500;

const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/** What became of the write under a key. While the server cannot be reached, that is still pending. */
const stateOf = (key: string): Promise<OperationState> =>
  api.getOperation({ key }).catch((error) => {
    if (recoveryFor(failureOf(error)) === 'retry') return { state: 'pending' };
    throw error;
  });

async function settle<Result>(key: string, onPhase: (phase: Phase) => void): Promise<Result | undefined> {
  onPhase({ name: 'settling' });
  for (; ; await pause()) {
    const operation = await stateOf(key);
    if (operation.state === 'written') return operation.answer as Result;
    if (operation.state === 'not_written') return undefined;
    onPhase({ name: 'settling', progress: operation.progress });
  }
}

/** Reports how far a bulk write has got, until it is answered. */
async function watch(key: string, writing: Promise<unknown>, onPhase: (phase: Phase) => void) {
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

/**
 * Takes a write through the gate: check, ask about warnings, write. It recovers by itself from an expired
 * token, a changed payload, a fresh warning and a lost reply. What it cannot mend comes back as the failure.
 */
export async function passGate<Result>(
  write: GatedWrite<Result>,
  onPhase: (phase: Phase) => void = () => {},
): Promise<Outcome<Result>> {
  /** The person's word on each warning shown so far, so that none is asked twice. */
  const accepted = new Map<string, boolean>();

  async function confirm(shown: ShownWarning[], confirm_token: string): Promise<number[]> {
    if (shown.some(({ id }) => !accepted.has(id))) {
      onPhase({ name: 'confirming' });
      const { ticked, feedback } = await ask<Answer>((answer) => (
        <WarningsDialog warnings={shown} verb={write.verb} labels={write.labels} onAnswer={answer} />
      ));
      if (!ticked) {
        // The token is dropped here either way, so it does not matter if the server never hears.
        await api.decline({ confirm_token, feedback }).catch(() => {});
        throw refusal('DECLINED', 'This was declined by the user.', { extra: { feedback } });
      }
      for (const { id } of shown) accepted.set(id, ticked.has(id));
    }
    const refused = new Set(shown.filter(({ id }) => !accepted.get(id)).map(({ item }) => item));
    return [...new Set(shown.map(({ item }) => item))].filter((item) => !refused.has(item));
  }

  async function attempt(): Promise<Outcome<Result>> {
    onPhase({ name: 'checking' });
    const { results, confirm_token = '', written } = await write.check();
    if (written) return { result: written, earlier: true };
    if (!write.labels) refuseAny(results.flatMap(({ errors }) => errors));
    const shown = results.flatMap(({ errors, warnings }, item) =>
      (errors.length > 0 ? [] : warnings).map((warning) => ({
        ...warning,
        item,
        id: [item, warning.rule, warning.field, warning.message].join(' '),
      })),
    );
    const acknowledge_warnings = await confirm(shown, confirm_token);
    onPhase({ name: 'writing' });
    const writing = write.commit({ confirm_token, acknowledge_warnings, idempotency_key: write.key });
    if (write.labels) void watch(write.key, writing, onPhase);
    return { result: await writing };
  }

  async function attemptUpTo(attempts: number): Promise<Outcome<Result>> {
    try {
      return await attempt();
    } catch (error) {
      const recovery = recoveryFor(failureOf(error));
      if (recovery !== 'settle' && recovery !== 'check_again') throw error;
      const written = recovery === 'settle' && (await settle<Result>(write.key, onPhase));
      if (written) return { result: written, earlier: true };
      if (attempts === 1) throw error;
      return attemptUpTo(attempts - 1);
    }
  }

  return attemptUpTo(MOST_ATTEMPTS).catch((error) => ({ failure: failureOf(error) }));
}
