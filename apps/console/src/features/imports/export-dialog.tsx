import { date } from '@ullage/contract/fields';
import type { SheetFormat } from '@ullage/contract/imports';
import type { Load } from '@ullage/contract/loads';
import { addDays, dateIn, instantsOf } from '@ullage/dispatch/time';
import { useState } from 'react';
import { api } from '../../api/api.ts';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { ask, Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { useSession } from '../account/session.ts';
import { DownloadButtons } from './download-buttons.tsx';

/** Where the clocks skip midnight, the day begins an hour later. */
function startOf(day: string, zone: string): string {
  const [start = 0] = ['00:00', '01:00'].flatMap((time) => instantsOf(`${day}T${time}`, zone));
  return new Date(start).toISOString();
}

function ExportDialog({ loads, onClose }: { loads: Load[]; onClose: () => void }) {
  const { timezone } = useSession().organization;
  const [scope, setScope] = useState(loads.length > 0 ? 'shown' : 'delivered');
  const [last, setLast] = useState(() => dateIn(Date.now(), timezone));
  const [first, setFirst] = useState(`${last.slice(0, 8)}01`);
  const scopes = {
    ...(loads.length > 0 && { shown: `The ${count(loads.length, 'load')} here` }),
    delivered: 'Delivered loads of a period, for billing',
    all: 'All loads of a period',
  };
  const isPeriod = [first, last].every((day) => date.safeParse(day).success) && first <= last;

  function fetch(format: SheetFormat) {
    if (scope === 'shown') return api.exportChosenLoads({ format, ids: loads.map(({ id }) => id) });
    const status = scope === 'delivered' ? 'delivered,reconciled' : undefined;
    return api.exportLoads({
      format,
      status,
      from: startOf(first, timezone),
      to: startOf(addDays(last, 1), timezone),
    });
  }

  return (
    <Dialog
      title="Export"
      description="One row for each tank. Gallons that nobody entered stay apart, as assumed."
      onClose={onClose}
    >
      <div className="stack">
        <div role="radiogroup" aria-label="Loads to export" className="stack">
          {Object.entries(scopes).map(([value, label]) => (
            <label key={value} className="row">
              <input type="radio" name="scope" checked={scope === value} onChange={() => setScope(value)} />
              {label}
            </label>
          ))}
        </div>
        {scope !== 'shown' && (
          <div className="row">
            <TextField name="first" label="First day" type="date" value={first} onChange={setFirst} />
            <TextField name="last" label="Last day" type="date" value={last} onChange={setLast} />
          </div>
        )}
        <footer className="wrap">
          <Button variant="ghost" onClick={onClose}>
            Close
          </Button>
          <DownloadButtons
            name={scope === 'shown' ? 'loads' : `loads-${first}-to-${last}`}
            disabledBecause={
              scope !== 'shown' && !isPeriod && 'Enter the first day and the last, in that order.'
            }
            fetch={fetch}
            onSaved={onClose}
          />
        </footer>
      </div>
    </Dialog>
  );
}

export const askToExport = (loads: Load[]): Promise<void> =>
  ask<void>((answer) => <ExportDialog loads={loads} onClose={() => answer()} />);
