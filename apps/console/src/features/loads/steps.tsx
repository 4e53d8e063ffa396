import type { Load, Status } from '@ullage/contract/loads';
import { needsReason } from '@ullage/dispatch/life-cycle';
import { statusWords } from '@ullage/dispatch/words';
import { changeWrite, type GatedWrite } from '../../gate/writes.ts';
import { ask } from '../../ui/dialog.tsx';
import { announce, stepOf } from '../changes/undo.ts';
import { rememberLoad } from './queries.ts';
import { ReasonDialog } from './reason-dialog.tsx';

const labels: Record<Status, Partial<Record<Status, string>>> = {
  planned: { dispatched: 'Dispatch', on_hold: 'Hold', cancelled: 'Cancel load' },
  on_hold: { planned: 'Release', cancelled: 'Cancel load' },
  dispatched: { loaded: 'Mark loaded', planned: 'Recall', cancelled: 'Cancel load' },
  loaded: { delivered: 'Mark delivered', dispatched: 'Take back loading' },
  delivered: { reconciled: 'Reconcile', loaded: 'Take back delivery' },
  reconciled: {},
  cancelled: { planned: 'Restore' },
};

export const stepLabel = (from: Status, to: Status): string => labels[from][to] ?? statusWords(to);

/** The write that takes a step. Where the step needs a reason it is asked for; undefined if none is given. */
export async function stepWrite(load: Load, from: Status, to: Status): Promise<GatedWrite<Load> | undefined> {
  const label = stepLabel(from, to);
  const reason = needsReason(from, to)
    ? await ask<string | undefined>((answer) => <ReasonDialog action={label} onAnswer={answer} />)
    : null;
  return reason === undefined ? undefined : changeWrite(load.id, { action: 'transition', to, reason }, label);
}

/** Shows a step as taken, with Undo where one step leads straight back. */
export function announceStep(load: Load, from: Status): void {
  rememberLoad(load);
  const before = { ...load, status: from, version: load.version - 1 };
  announce(`${load.number} is now ${statusWords(load.status)}.`, stepOf(before, load.status));
}
