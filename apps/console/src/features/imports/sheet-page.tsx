import { importKind, type Table } from '@ullage/contract/imports';
import { nounOf } from '@ullage/contract/records';
import { Check, Download } from 'lucide-react';
import { useCallback, useEffect, useMemo } from 'react';
import { useSearchParams } from 'wouter';
import { failureOf } from '../../api/recovery.ts';
import { GateStatus } from '../../gate/gate-status.tsx';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useSession } from '../account/session.ts';
import { ColumnFaults } from './column-faults.tsx';
import { downloadFailures } from './download-failures.ts';
import { importBlock } from './kinds.ts';
import { OtherKind } from './other-kind.tsx';
import { isIn, outcomesOf, viewsOf } from './outcomes.ts';
import { SheetGrid } from './sheet-grid.tsx';
import { SheetOptions } from './sheet-options.tsx';
import { Summary } from './summary.tsx';
import { useCheck } from './use-check.ts';
import type { ChangeJob, Job } from './use-job.ts';
import { useSend } from './use-send.ts';
import { WarningGroups } from './warning-groups.tsx';

interface SheetPageProps {
  job: Job;
  start: (job: Job) => void;
  change: ChangeJob;
}

/** One sheet, before and after it is imported: the same grid shows what to mend and what was made. */
export function SheetPage({ job, start, change }: SheetPageProps) {
  const { kind, table, saved, accepted } = job;
  const [query, setQuery] = useSearchParams();
  const wanted = importKind.safeParse(query.get('kind')).data ?? kind;
  const check = useCheck(job);
  const reading = check.data;
  const outcomes = useMemo(
    () => outcomesOf(reading?.items ?? [], saved, accepted),
    [reading, saved, accepted],
  );
  const views = useMemo(() => viewsOf(outcomes, reading?.spelled ?? []), [outcomes, reading]);
  const sending = useSend(job, change, views);
  const edit = useCallback(
    (edited: (table: Table) => Table) => change((job) => ({ ...job, table: edited(job.table) })),
    [change],
  );

  const ready = outcomes.filter(({ state }) => state === 'ready').map(({ item }) => item);
  const left = outcomes.filter((outcome) => !isIn(outcome));
  const isChecking = !check.error && (!reading || check.isPlaceholderData);
  const isFinished = outcomes.length > 0 && left.length === 0;
  const blocked =
    importBlock(useSession(), kind) ?? (check.error ? 'The sheet could not be checked.' : undefined);

  // A link to import another kind passes a sheet that is all in. One with rows left is never dropped unasked.
  const isPassed = wanted !== kind && isFinished;
  useEffect(() => {
    if (isPassed) change(() => null);
  }, [isPassed, change]);

  function close() {
    setQuery({ kind: wanted }, { replace: true });
    change(() => null);
    toast(`Closed ${job.name}.`, { label: 'Undo', run: reopen });
  }

  function reopen() {
    setQuery({ kind }, { replace: true });
    start(job);
  }

  return (
    <Page
      flush
      title={`Import ${kind}`}
      detail={<span className="muted truncate">{job.name}</span>}
      actions={
        <>
          <Button
            variant={isFinished ? 'primary' : 'ghost'}
            pending={isFinished && isChecking}
            onClick={close}
          >
            {isFinished ? 'Import another sheet' : 'Close sheet'}
          </Button>
          {left.length > ready.length && (
            <Button icon={Download} onClick={() => downloadFailures(job, left, views)}>
              Download failures
            </Button>
          )}
          {!isFinished && (
            <Button
              variant="primary"
              icon={Check}
              pending={isChecking || Boolean(sending.phase)}
              disabledBecause={blocked ?? (!isChecking && ready.length === 0 && 'No row is ready yet.')}
              onClick={() => sending.send(ready)}
            >
              {saved
                ? `Send ${count(ready.length, nounOf(kind))} again`
                : `Import ${count(ready.length, nounOf(kind))}`}
            </Button>
          )}
        </>
      }
    >
      <div className="sheet-head">
        {wanted !== kind && reading && !isFinished && (
          <Notice title={`Finish or close this sheet, then import ${wanted}.`} />
        )}
        {reading?.looks_like && !saved && !job.unanswered && (
          <OtherKind {...reading.looks_like} change={change} />
        )}
        <GateStatus gate={sending} onRetry={() => sending.send(ready)} />
        {check.error && <FailureNotice failure={failureOf(check.error)} onRetry={check.refetch} />}
        {reading?.errors[0] ? (
          <ColumnFaults reading={reading} edit={edit} />
        ) : (
          !job.unanswered && <Summary {...{ job, outcomes, reading }} />
        )}
        {!job.unanswered && <WarningGroups outcomes={left} accepted={accepted} change={change} />}
      </div>
      <SheetGrid
        {...{ kind, table, views, edit, saved }}
        fields={reading?.fields}
        isChecking={isChecking}
        isBusy={Boolean(sending.phase)}
        options={<SheetOptions {...{ job, start, edit }} />}
      />
    </Page>
  );
}
