import type { ErrorBody } from '@ullage/contract/errors';
import type { Warning } from '@ullage/contract/findings';
import type { BulkResult } from '@ullage/contract/gate';
import type { ConflictExtra, Load, Status } from '@ullage/contract/loads';
import { figure } from '@ullage/dispatch/words';
import { CircleCheck, CircleX } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { fieldErrorsOf, recoveryFor } from '../../api/recovery.ts';
import { useGate } from '../../gate/use-gate.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { sitesOf } from '../loads/load-words.ts';
import { rememberLoad } from '../loads/queries.ts';
import { StatusBadge } from '../loads/status-badge.tsx';
import { StepButtons } from '../loads/step-buttons.tsx';
import { stepWrite } from '../loads/steps.tsx';
import type { LoadChange } from './undo.ts';
import '../bulk/results.css';
import './changes.css';

const PAGE = 100;

function reasonOf(failure: ErrorBody): string {
  const warnings = failure.extra?.warnings as Warning[] | undefined;
  const messages = (warnings ?? fieldErrorsOf(failure)).map(({ message }) => message).join(' ');
  return warnings ? `Not accepted: ${messages}` : messages || failure.message;
}

/** Why a load was left as it was and, where its status is why, a button for each step that it does allow. */
function Refused({ load, failure }: { load: Load; failure: ErrorBody }) {
  const gate = useGate();
  const [stepped, setStepped] = useState<Load>();
  const now = stepped ?? (recoveryFor(failure) === 'choose_step' && (failure.extra as ConflictExtra));

  async function step(from: Status, to: Status) {
    const write = await stepWrite(load, from, to);
    const after = write && (await gate.run(write))?.result;
    if (!after) return;
    rememberLoad(after);
    setStepped(after);
  }
  return (
    <div className="row refused">
      <span role="status">
        {gate.failure ? (
          reasonOf(gate.failure)
        ) : stepped ? (
          <StatusBadge status={stepped.status} />
        ) : (
          reasonOf(failure)
        )}
      </span>
      {now && <StepButtons load={now} busy={Boolean(gate.phase)} quiet onStep={step} />}
    </div>
  );
}

interface ChangeResultsProps {
  changes: LoadChange[];
  result: BulkResult;
  done: string;
  onOpenLoad: () => void;
}

export function ChangeResults({ changes, result, done, onOpenLoad }: ChangeResultsProps) {
  const { success_count: made, total_count: total, errors, changed = [] } = result;
  const [limit, setLimit] = useState(PAGE);
  const rows: { index: number; failure?: ErrorBody }[] = [
    ...errors.map((failure) => ({ index: failure.index, failure })),
    ...changed,
  ];
  return (
    <>
      <Notice
        tone={made === total ? 'success' : made > 0 ? 'warning' : 'danger'}
        title={`${figure(made)} of ${figure(total)} ${done}`}
      />
      <table className="table results change-results" aria-label="Results">
        <thead>
          <tr>
            <th>Load</th>
            <th>Outcome</th>
            <th>Stops</th>
            <th>{errors.length > 0 ? 'Why not, and what is possible' : 'Notes'}</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, limit).map(({ index, failure }) => {
            const { load } = changes[index] as LoadChange;
            return (
              <tr key={index}>
                <th scope="row">
                  <Link href={`/loads/${load.id}`} onClickCapture={onOpenLoad}>
                    {load.number}
                  </Link>
                </th>
                <td>
                  <span className="status">
                    {failure ? <CircleX className="failed" /> : <CircleCheck className="created" />}
                    {failure ? `Not ${done}` : done.replace(/^./, (first) => first.toUpperCase())}
                  </span>
                </td>
                <td className="stops truncate">{sitesOf(load)}</td>
                <td className="mend">{failure && <Refused load={load} failure={failure} />}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {total > limit && (
        <Button onClick={() => setLimit(limit * 2)}>Show more of the other {figure(total - limit)}</Button>
      )}
    </>
  );
}
