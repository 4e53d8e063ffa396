import type { BulkResult } from '@ullage/contract/gate';
import { figure } from '@ullage/dispatch/words';
import { useEffect, useRef, useState } from 'react';
import { recoveryFor } from '../../api/recovery.ts';
import { GateStatus } from '../../gate/gate-status.tsx';
import { useGate } from '../../gate/use-gate.ts';
import { changesWrite } from '../../gate/writes.ts';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { ask, Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toasts.tsx';
import { refreshLoads } from '../loads/queries.ts';
import { ChangeResults } from './change-results.tsx';
import { type LoadChange, noteUndone, rebased, reversalOf } from './undo.ts';

export interface Wording {
  /** "Dispatch" */
  verb: string;
  /** "dispatched" */
  done: string;
}

/** "Dispatch 3 loads", "Mark 3 loads delivered" */
export const titleOf = (verb: string, loads: number): string =>
  verb.replace(/^\S+/, `$& ${count(loads, 'load')}`);

interface ChangeManyProps extends Wording {
  changes: LoadChange[];
  onClose: (result?: BulkResult) => void;
}

function ChangeMany({ changes, verb, done, onClose }: ChangeManyProps) {
  const gate = useGate();
  const [result, setResult] = useState<BulkResult>();
  // One key for every try, so that a write that broke off resumes.
  const { current: write } = useRef(
    changesWrite(
      changes.map(({ load, change }) => ({ id: load.id, change })),
      changes.map(({ load }) => load.number),
      verb,
    ),
  );

  async function send() {
    const outcome = await gate.run(write);
    if (outcome?.failure && recoveryFor(outcome.failure) === 'declined') onClose();
    if (!outcome?.result) return;
    setResult(outcome.result);
    void refreshLoads();
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is sent once, as the dialog opens
  useEffect(() => void send(), []);

  const busy = !result && (!gate.failure || Boolean(gate.phase));
  const close = () => onClose(result);
  return (
    <Dialog wide title={titleOf(verb, changes.length)} onClose={busy ? undefined : close}>
      <div className="stack">
        {busy && !gate.phase?.progress && gate.phase?.name !== 'settling' && (
          <Notice title="Checking each load…" />
        )}
        <GateStatus gate={gate} onRetry={send} />
        {result && <ChangeResults changes={changes} result={result} done={done} onOpenLoad={close} />}
        <footer className="stays">
          <Button variant="primary" pending={busy} onClick={close}>
            Close
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}

async function withResults(changes: LoadChange[], wording: Wording): Promise<LoadChange[]> {
  const result = await ask<BulkResult | undefined>((answer) => (
    <ChangeMany changes={changes} {...wording} onClose={answer} />
  ));
  return (result?.changed ?? []).map(({ index }) => changes[index] as LoadChange);
}

async function undo(reversals: LoadChange[]): Promise<void> {
  for (const made of await withResults(reversals.map(rebased), { verb: 'Undo', done: 'undone' }))
    noteUndone(made);
}

/** Takes many changes through the gate, and shows each load's outcome. Resolves to the changes that were made. */
export async function changeMany(changes: LoadChange[], wording: Wording): Promise<LoadChange[]> {
  const made = await withResults(changes, wording);
  const reversals = made.flatMap(reversalOf);
  const action =
    reversals.length > 0 ? { label: 'Undo', lasting: true, run: () => undo(reversals) } : undefined;
  if (made.length > 0)
    toast(`${figure(made.length)} of ${count(changes.length, 'load')} ${wording.done}.`, action);
  return made;
}
