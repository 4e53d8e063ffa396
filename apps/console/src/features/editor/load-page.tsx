import { useQuery } from '@tanstack/react-query';
import type { ConflictExtra, Load } from '@ullage/contract/loads';
import { isOpen } from '@ullage/dispatch/life-cycle';
import { dayWords } from '@ullage/dispatch/words';
import { Link, useParams } from 'wouter';
import { recoveryFor } from '../../api/recovery.ts';
import { GateStatus } from '../../gate/gate-status.tsx';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { ConflictPanel } from '../loads/conflict-panel.tsx';
import { History } from '../loads/history.tsx';
import { dayOf } from '../loads/load-words.ts';
import { loadQuery } from '../loads/queries.ts';
import { StatusBadge } from '../loads/status-badge.tsx';
import { StepButtons } from '../loads/step-buttons.tsx';
import { LOAD_FORM, LoadEditor } from './load-editor.tsx';
import { MergePanel } from './merge-panel.tsx';
import { useLoadEdit } from './use-load-edit.ts';

function StoredLoad({ load }: { load: Load }) {
  const blocked = loadBlock(useSession());
  const { editor, changed, versions, save, saveMerged, step, retry, discard } = useLoadEdit(load);
  const { gate } = editor;
  const busy = Boolean(gate.phase);
  const recovery = gate.failure && recoveryFor(gate.failure);
  const conflict = recovery === 'choose_step' ? gate.failure : undefined;

  return (
    <Page
      flush
      title={load.number}
      detail={
        <>
          <span role="status" aria-label="Status">
            <StatusBadge status={load.status} />
          </span>
          <Link className="muted" href={`/?day=${dayOf(load)}`}>
            {dayWords(dayOf(load))}
          </Link>
          {load.gallons_assumed && <span className="badge">Gallons assumed</span>}
          {changed && <span className="badge">Unsaved changes</span>}
        </>
      }
      actions={
        <>
          {changed && !busy && (
            <Button variant="ghost" onClick={discard}>
              Discard
            </Button>
          )}
          {!conflict && <StepButtons load={load} busy={busy} quiet={changed} onStep={step} />}
          {isOpen(load.status) && (
            <Button
              type="submit"
              form={LOAD_FORM}
              variant="primary"
              pending={busy && changed}
              disabledBecause={blocked ?? (!changed && 'Nothing has changed.')}
            >
              Save load
            </Button>
          )}
        </>
      }
    >
      <LoadEditor editor={editor} load={load} onSave={save} aside={<History load={load} />}>
        {conflict ? (
          <ConflictPanel
            key={gate.failures}
            message={conflict.message}
            now={conflict.extra as ConflictExtra}
            busy={busy}
            onStep={step}
            onDismiss={gate.clear}
          />
        ) : (
          versions && (
            <MergePanel
              number={load.number}
              versions={versions}
              takeFocus={recovery === 'merge'}
              onMerge={saveMerged}
            />
          )
        )}
        {editor.showsGate && (busy || !(conflict || (versions && recovery === 'merge'))) && (
          <GateStatus gate={gate} onRetry={retry} />
        )}
      </LoadEditor>
    </Page>
  );
}

export function LoadPage() {
  const { id = '' } = useParams();
  return (
    <Loaded query={useQuery(loadQuery(id))}>{(load) => <StoredLoad key={load.id} load={load} />}</Loaded>
  );
}
