import type { Change, Load, Status } from '@ullage/contract/loads';
import { draftOf, needsReason, transitions } from '@ullage/dispatch/life-cycle';
import { passGate } from '../../gate/pass-gate.tsx';
import { changeWrite } from '../../gate/writes.ts';
import { toast } from '../../ui/toasts.tsx';
import { rememberLoad } from '../loads/queries.ts';

/** A change to a load, bound to the version that the person saw. */
export interface LoadChange {
  load: Load;
  change: Change & { version: number };
}

export const editOf = (load: Load, fields: Partial<ReturnType<typeof draftOf>>): LoadChange => ({
  load,
  change: { action: 'edit', version: load.version, load: { ...draftOf(load), ...fields } },
});

export const stepOf = (load: Load, to: Status, reason?: string): LoadChange => ({
  load,
  change: { action: 'transition', to, version: load.version, reason },
});

/** What takes back a change that has just been made, where one change leads straight back. */
export function reversalOf({ load, change }: LoadChange): LoadChange[] {
  const after = { ...load, version: change.version + 1 };
  if (change.action !== 'transition') return [editOf(after, {})];
  const [from, to] = [load.status, change.to];
  const straight = transitions[to].includes(from) && !needsReason(to, from) && !needsReason(from, to);
  return straight ? [stepOf(after, from)] : [];
}

/** An undo makes a new version that equals an earlier one, so the undo before it can still apply. */
const sameAs = new Map<string, number>();

export function rebased({ load, change }: LoadChange): LoadChange {
  const version = sameAs.get(`${load.id} ${change.version}`) ?? change.version;
  return { load, change: { ...change, version } };
}

export function noteUndone({ load, change }: LoadChange): void {
  sameAs.set(`${load.id} ${load.version - 1}`, change.version + 1);
}

async function undo(reversal: LoadChange): Promise<void> {
  const { load, change } = reversal;
  const { result, failure } = await passGate(changeWrite(load.id, change, 'Undo'));
  if (!result) return toast(`Not undone. ${failure.message}`);
  noteUndone(reversal);
  rememberLoad(result);
  toast(`The change to ${load.number} is undone.`);
}

/** Says that a change was made. Its Undo goes through the gate, and is refused if the load has changed since. */
export function announce(message: string, made: LoadChange): void {
  const [reversal] = reversalOf(made);
  toast(message, reversal && { label: 'Undo', lasting: true, run: () => undo(rebased(reversal)) });
}
