import { useQuery } from '@tanstack/react-query';
import type { ConflictExtra, Load } from '@ullage/contract/loads';
import { isOpen } from '@ullage/dispatch/life-cycle';
import { isLifted } from '@ullage/dispatch/paperwork';
import { Printer } from 'lucide-react';
import { Link, useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { recoveryFor } from '../../api/recovery.ts';
import { GateStatus } from '../../gate/gate-status.tsx';
import { useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { HandoffNotice } from '../connections/handoff-notice.tsx';
import { History } from '../history/history.tsx';
import { ConflictPanel } from '../loads/conflict-panel.tsx';
import { DayLink } from '../loads/day-link.tsx';
import { loadQuery } from '../loads/queries.ts';
import { StatusBadge } from '../loads/status-badge.tsx';
import { StepButtons } from '../loads/step-buttons.tsx';
import { PaperworkForm } from '../paperwork/paperwork-form.tsx';
import { LOAD_FORM, LoadEditor } from './load-editor.tsx';
import { MergePanel } from './merge-panel.tsx';
import { useLoadEdit } from './use-load-edit.ts';

function StoredLoad({ load }: { load: Load }) {
  const blocked = loadBlock(useSession());
  const { editor, papers, changed, versions, save, saveMerged, savePapers, step, retry, discard } =
    useLoadEdit(load);
  const { gate } = editor;
  const busy = Boolean(gate.phase);
  const recovery = gate.failure && recoveryFor(gate.failure);
  const conflict = recovery === 'choose_step' ? gate.failure : undefined;
  const unsaved = changed || papers.changed;
  // Reconciling takes along the figures that are typed, so they need not be saved first.
  const gallons_assumed = papers.changed ? papers.outcome?.gallons_assumed : load.gallons_assumed;
  const tripSheet = `/loads/${load.id}/trip-sheet`;
  useActions(load.number, [
    { label: 'Trip sheet', icon: Printer, keys: ['P'], run: () => navigate(tripSheet) },
  ]);

  return (
    <Page
      flush
      title={load.number}
      detail={
        <>
          <span role="status" aria-label="Status">
            <StatusBadge status={load.status} />
          </span>
          <DayLink load={load} />
          {load.gallons_assumed && !unsaved && <span className="badge">Gallons assumed</span>}
          {unsaved && <span className="badge">Unsaved changes</span>}
        </>
      }
      actions={
        <>
          {unsaved && !busy && (
            <Button variant="ghost" onClick={discard}>
              Discard
            </Button>
          )}
          <Link className="button ghost" href={tripSheet}>
            <Printer /> Trip sheet
          </Link>
          {!conflict && (
            <StepButtons load={{ ...load, gallons_assumed }} busy={busy} quiet={changed} onStep={step} />
          )}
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
      <LoadEditor
        editor={editor}
        load={load}
        onSave={save}
        paperwork={isLifted(load) && <PaperworkForm {...{ load, papers, editor }} onSave={savePapers} />}
        aside={<History load={load} />}
      >
        <HandoffNotice loadId={load.id} />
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
