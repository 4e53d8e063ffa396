import { date } from '@ullage/contract/fields';
import type { Load } from '@ullage/contract/loads';
import { addDays } from '@ullage/dispatch/time';
import { dayWords } from '@ullage/dispatch/words';
import { useState } from 'react';
import { GateStatus } from '../../gate/gate-status.tsx';
import { Button } from '../../ui/button.tsx';
import { count } from '../../ui/count.ts';
import { ask, Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { dayOf } from '../loads/load-words.ts';
import { copyOf } from './copy-of.ts';
import { Results } from './results.tsx';
import { useBulkCreate } from './use-bulk-create.ts';

interface CopyDialogProps {
  loads: Load[];
  today: string;
  onClose: (sent: boolean) => void;
}

function CopyDialog({ loads, today, onClose }: CopyDialogProps) {
  const [day, setDay] = useState(() => addDays([today, ...loads.map(dayOf)].sort().at(-1) ?? today, 1));
  const [withCrew, setWithCrew] = useState(true);
  const bulk = useBulkCreate();
  const busy = Boolean(bulk.gate.phase);
  const close = busy ? undefined : () => onClose(Boolean(bulk.rows));
  const copy = () =>
    bulk.send(loads.map((load) => ({ label: `Copy of ${load.number}`, draft: copyOf(load, day, withCrew) })));

  if (bulk.rows) {
    return (
      <Dialog key="results" wide title={`Copies on ${dayWords(day)}`} onClose={close}>
        <div className="stack">
          <Results bulk={bulk} onOpenLoad={close} />
          <footer>
            <Button disabledBecause={busy && 'Loads are being created.'} onClick={close}>
              Close
            </Button>
          </footer>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog
      title="Copy to another day"
      description="Each copy keeps its stops, gallons and hours."
      onClose={close}
    >
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void copy();
        }}
      >
        <GateStatus gate={bulk.gate} onRetry={copy} />
        <TextField name="day" label="Copy to" type="date" value={day} onChange={setDay} />
        <label className="row">
          <input type="checkbox" checked={withCrew} onChange={({ target }) => setWithCrew(target.checked)} />
          Keep drivers and equipment
        </label>
        <footer>
          <Button onClick={close}>Close</Button>
          <Button
            type="submit"
            variant="primary"
            pending={busy}
            disabledBecause={!date.safeParse(day).success && 'Enter the day first.'}
          >
            Copy {count(loads.length, 'load')}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

/** Resolves to whether anything was sent. */
export const askToCopy = (loads: Load[], today: string): Promise<boolean> =>
  ask<boolean>((answer) => <CopyDialog loads={loads} today={today} onClose={answer} />);
