import { type ErrorBody, refusal } from '@ullage/contract/errors';
import { refuseAny } from '@ullage/contract/findings';
import { api } from '../api/api.ts';
import { failureOf, recoveryFor } from '../api/recovery.ts';
import { ask } from '../ui/dialog.tsx';
import { type Phase, settle, watch } from './trace.ts';
import { type Answer, type ShownWarning, WarningsDialog } from './warnings-dialog.tsx';
import type { GatedWrite } from './writes.ts';

/** `earlier`: the result was found under the write's key, not written just now. */
export type Outcome<Result> =
  | { result: Result; earlier?: true; failure?: undefined }
  | { result?: undefined; earlier?: undefined; failure: ErrorBody };

const MOST_ATTEMPTS = 4;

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
