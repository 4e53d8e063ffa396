import { useMutation } from '@tanstack/react-query';
import type { Load } from '@ullage/contract/loads';
import { DAY } from '@ullage/dispatch/time';
import { useEffect } from 'react';
import { allPages } from '../../api/all-pages.ts';
import { api } from '../../api/api.ts';
import { failureOf, recoveryFor } from '../../api/recovery.ts';
import { GateStatus } from '../../gate/gate-status.tsx';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { ask, Dialog } from '../../ui/dialog.tsx';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Results } from '../bulk/results.tsx';
import { type BulkItem, useBulkCreate } from '../bulk/use-bulk-create.ts';
import { changeMany } from '../changes/change-many.tsx';
import { stepOf } from '../changes/undo.ts';

/** The loads with these ids, whose windows open within a day of these drafts'. */
async function readCreated(ids: Set<string>, items: BulkItem[]): Promise<Load[]> {
  const opens = items.map(({ draft }) => Date.parse(draft.assignments[0]?.window_start ?? ''));
  const from = new Date(Math.min(...opens) - DAY).toISOString();
  const to = new Date(Math.max(...opens) + DAY).toISOString();
  return (await allPages((page) => api.listLoads({ ...page, from, to }))).filter(({ id }) => ids.has(id));
}

function AcceptDialog({ items, onClose }: { items: BulkItem[]; onClose: (sent: boolean) => void }) {
  const bulk = useBulkCreate();
  const { gate, rows } = bulk;
  const send = () => void bulk.send(items);
  // biome-ignore lint/correctness/useExhaustiveDependencies: they are sent once, as the dialog opens
  useEffect(send, []);
  const declined = !rows && gate.failure && recoveryFor(gate.failure) === 'declined';
  useEffect(() => {
    if (declined) onClose(false);
  }, [declined, onClose]);

  const ready = (rows ?? []).filter(({ created, draft }) => created && draft.driver_id && draft.terminal_id);
  const dispatch = useMutation({
    mutationFn: () => readCreated(new Set(ready.map(({ created }) => created?.id as string)), ready),
    onSuccess(loads) {
      onClose(true);
      void changeMany(
        loads.map((load) => stepOf(load, 'dispatched')),
        { verb: 'Dispatch', done: 'dispatched' },
      );
    },
  });
  const busy = Boolean(gate.phase) || !(rows || gate.failure);
  const close = () => onClose(Boolean(rows));

  return (
    <Dialog wide title={`Create ${count(items.length, 'load')}`} onClose={busy ? undefined : close}>
      <div className="stack">
        {!rows && busy && <Notice title="Checking each load…" />}
        {rows ? <Results bulk={bulk} onOpenLoad={close} /> : <GateStatus gate={gate} onRetry={send} />}
        {dispatch.error && <FailureNotice failure={failureOf(dispatch.error)} />}
        <footer className="stays">
          <Button pending={busy} onClick={close}>
            Close
          </Button>
          {ready.length > 0 && (
            <Button variant="primary" pending={busy || dispatch.isPending} onClick={() => dispatch.mutate()}>
              Dispatch {count(ready.length, 'load')}
            </Button>
          )}
        </footer>
      </div>
    </Dialog>
  );
}

/** Takes suggested loads through the bulk gate, then offers to dispatch them. Resolves to whether any was sent. */
export const acceptLoads = (items: BulkItem[]): Promise<boolean> =>
  ask<boolean>((answer) => <AcceptDialog items={items} onClose={answer} />);
