import type { ErrorBody } from '@ullage/contract/errors';
import type { Load, Status } from '@ullage/contract/loads';
import { recoveryFor } from '../../api/recovery.ts';
import { type Outcome, passGate } from '../../gate/pass-gate.tsx';
import { changeWrite } from '../../gate/writes.ts';
import { createStore } from '../../ui/store.ts';
import { rememberLoad } from '../loads/queries.ts';
import { announceStep, stepWrite } from '../loads/steps.tsx';
import { announce, editOf } from './undo.ts';

/** Each load with a change under way, by id, as it is to be drawn meanwhile. */
export const pending = createStore(new Map<string, Load>());

/** Why the last change to a single load was not made. */
export const refused = createStore<{ load: Load; failure: ErrorBody; retry(): void } | undefined>(undefined);

/** `work` puts the committed load in place before the pending one goes, so that it never jumps back first. */
async function whilePending(shown: Load, retry: () => void, work: () => Promise<Outcome<Load>>) {
  refused.set(undefined);
  pending.set(new Map(pending.get()).set(shown.id, shown));
  const { failure } = await work();
  if (failure && recoveryFor(failure) === 'merge') rememberLoad(failure.extra?.current as Load);
  if (failure && recoveryFor(failure) !== 'declined') refused.set({ load: shown, failure, retry });
  pending.set(new Map([...pending.get()].filter(([id]) => id !== shown.id)));
  return !failure;
}

/** Whether each placement that is under way came off. A step taken meanwhile waits for that. */
const placing = new Map<string, Promise<boolean>>();

export async function takeStep(load: Load, from: Status, to: Status): Promise<void> {
  if ((await placing.get(load.id)) === false) return;
  const write = await stepWrite(load, from, to);
  if (!write || pending.get().has(load.id)) return;
  const retry = () => takeStep(load, from, to);
  await whilePending(load, retry, async () => {
    const outcome = await passGate(write);
    if (outcome.result) announceStep(outcome.result, from);
    return outcome;
  });
}

export type Placement = Partial<
  Pick<Load, 'driver_id' | 'tractor_id' | 'trailer_id' | 'terminal_id' | 'start_at'>
>;

/** The load as it would stand. Its trip keeps its length. */
export function placedAs(load: Load, placement: Placement): Load {
  const next = { ...load, ...placement };
  const length = Date.parse(load.end_at ?? '') - Date.parse(load.start_at ?? '');
  const end = new Date(Date.parse(next.start_at ?? '') + length);
  return { ...next, end_at: Number.isNaN(end.getTime()) ? null : end.toISOString() };
}

function placedWords({ number, driver_name, start_at }: Load): string {
  const when = start_at ? `, from ${start_at.slice(11, 16)}` : '';
  return `${number} is ${driver_name ? `with ${driver_name}` : 'unassigned'}${when}.`;
}

/** Gives a load its driver, truck and start. It shows there at once, even if the `whole` is yet to be known. */
export async function place(
  load: Load,
  placement: Placement,
  whole = Promise.resolve(placement),
): Promise<void> {
  if (pending.get().has(load.id)) return;
  const retry = () => place(load, placement, whole);
  const placed = whilePending(placedAs(load, placement), retry, async () => {
    const edit = editOf(load, await whole);
    const outcome = await passGate(changeWrite(load.id, edit.change, 'Assign'));
    if (outcome.result) {
      rememberLoad(outcome.result);
      announce(placedWords(outcome.result), edit);
    }
    return outcome;
  });
  placing.set(load.id, placed);
  await placed;
  placing.delete(load.id);
}

/** The truck goes with the driver. */
export const UNASSIGNED: Placement = { driver_id: null, tractor_id: null, trailer_id: null, start_at: null };
