import { sumGallons } from '@ullage/dispatch/gallons';
import { figure } from '@ullage/dispatch/words';
import { CircleCheck, CircleX, Download, RotateCw } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { GateStatus } from '../../gate/gate-status.tsx';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { FindingsContext } from '../../ui/findings.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useRecords } from '../records/use-records.ts';
import { MendCell } from './mend-cell.tsx';
import type { BulkCreate, BulkRow } from './use-bulk-create.ts';
import { useFailureSheet } from './use-failure-sheet.ts';
import './results.css';

const PAGE = 100;

function ResultRow({ row, mend, onOpen }: { row: BulkRow; mend: BulkCreate['mend']; onOpen?: () => void }) {
  const sites = useRecords('sites').data;
  const { index, created, findings } = row;
  const stops = row.draft.assignments ?? [];
  const lines = stops.flatMap(({ line_items }) => line_items ?? []);
  return (
    <tr>
      <th scope="row">{row.label}</th>
      <td>
        <span className="status">
          {created ? <CircleCheck className="created" /> : <CircleX className="failed" />}
          {created ? 'Created' : 'Not created'}
        </span>
      </td>
      <td>{stops.map(({ site_id }) => sites?.get(site_id)?.name ?? '?').join(' → ')}</td>
      <td className="number">{figure(sumGallons(lines, ({ quantity }) => Number(quantity) || 0))}</td>
      <td className="mend">
        {created && (
          <Link href={`/loads/${created.id}`} onClickCapture={onOpen}>
            {created.number}
          </Link>
        )}
        <FindingsContext value={{ findings, onFix: (fix) => mend(index, fix.field, fix.value) }}>
          {[...new Set(findings.map(({ field }) => field))].map((field) => (
            <MendCell key={field} row={row} field={field} onChange={(value) => mend(index, field, value)} />
          ))}
        </FindingsContext>
      </td>
    </tr>
  );
}

/** Every row of a bulk create with its outcome, failures first, each with the inputs that would mend it. */
export function Results({ bulk, onOpenLoad }: { bulk: BulkCreate; onOpenLoad?: () => void }) {
  const { rows = [], gate } = bulk;
  const [limit, setLimit] = useState(PAGE);
  const download = useFailureSheet();
  const failed = rows.filter(({ created }) => !created);
  const created = rows.filter((row) => row.created);
  const partial = created.length > 0 ? 'warning' : 'danger';

  return (
    <div className="stack">
      <Notice
        tone={failed.length === 0 ? 'success' : partial}
        title={`${figure(created.length)} of ${figure(rows.length)} created`}
        actions={
          failed.length > 0 && (
            <>
              <Button
                small
                variant="primary"
                icon={RotateCw}
                pending={Boolean(gate.phase)}
                onClick={bulk.sendAgain}
              >
                Send {count(failed.length, 'load')} again
              </Button>
              <Button small icon={Download} onClick={() => download(failed)}>
                Download failures
              </Button>
            </>
          )
        }
      >
        {failed.length > 0 && <p>Mend the rest below. Only they are sent again.</p>}
      </Notice>
      <GateStatus gate={gate} onRetry={bulk.sendAgain} />
      <table className="table results" aria-label="Results" inert={Boolean(gate.phase)}>
        <thead>
          <tr>
            <th>Item</th>
            <th>Outcome</th>
            <th>Stops</th>
            <th className="number">Gallons</th>
            <th>Load, or what to mend</th>
          </tr>
        </thead>
        <tbody>
          {[...failed, ...created].slice(0, limit).map((row) => (
            <ResultRow key={row.index} row={row} mend={bulk.mend} onOpen={onOpenLoad} />
          ))}
        </tbody>
      </table>
      {rows.length > limit && (
        <Button onClick={() => setLimit(limit * 2)}>
          Show more of the other {figure(rows.length - limit)}
        </Button>
      )}
    </div>
  );
}
