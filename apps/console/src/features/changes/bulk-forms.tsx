import { date } from '@ullage/contract/fields';
import type { Load, Status } from '@ullage/contract/loads';
import { nounOf } from '@ullage/contract/records';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { ask, Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { copyOf } from '../bulk/copy-of.ts';
import { dayOf } from '../loads/load-words.ts';
import { RecordPicker } from '../records/record-picker.tsx';
import { changeMany, titleOf, type Wording } from './change-many.tsx';
import { editOf, type LoadChange, stepOf } from './undo.ts';

interface Asking {
  loads: Load[];
  verb: string;
  /** Without changes, the person went back. */
  onAnswer: (changes?: LoadChange[]) => void;
}

interface FormProps extends Asking {
  description: string;
  blocked?: string | false;
  changeOf: (load: Load) => LoadChange;
  children: ReactNode;
}

function BulkForm({ loads, verb, description, blocked, changeOf, onAnswer, children }: FormProps) {
  const title = titleOf(verb, loads.length);
  return (
    <Dialog title={title} description={description} onClose={() => onAnswer()}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onAnswer(loads.map(changeOf));
        }}
      >
        {children}
        <footer>
          <Button onClick={() => onAnswer()}>Go back</Button>
          <Button type="submit" variant="primary" disabledBecause={blocked}>
            {title}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

function ReasonForm({ to, ...asking }: Asking & { to: Status }) {
  const [reason, setReason] = useState('');
  return (
    <BulkForm
      {...asking}
      description="The reason goes into each load’s history."
      changeOf={(load) => stepOf(load, to, reason.trim() || undefined)}
    >
      <TextField
        name="reason"
        label="Reason"
        note="optional"
        maxLength={1000}
        value={reason}
        onChange={setReason}
      />
    </BulkForm>
  );
}

const assignable = {
  drivers: 'Driver',
  trailers: 'Trailer',
  tractors: 'Tractor',
  terminals: 'Terminal',
} as const;

function AssignForm(asking: Asking) {
  const [picked, setPicked] = useState<Record<string, string | undefined>>({});
  const fields = Object.fromEntries(Object.entries(picked).filter(([, id]) => id));
  return (
    <BulkForm
      {...asking}
      description="What you leave blank stays as it is. A load without a start gets a free one when it is dispatched."
      blocked={Object.keys(fields).length === 0 && 'Choose at least one.'}
      changeOf={(load) => editOf(load, fields)}
    >
      <div className="columns assign-many">
        {(Object.keys(assignable) as (keyof typeof assignable)[]).map((kind) => {
          const name = `${nounOf(kind)}_id`;
          return (
            <RecordPicker
              key={kind}
              {...{ kind, name }}
              label={assignable[kind]}
              id={picked[name]}
              onChange={(choice) => setPicked({ ...picked, [name]: choice?.id })}
            />
          );
        })}
      </div>
    </BulkForm>
  );
}

const MOST_HOURS = 48;

function MoveForm(asking: Asking) {
  const days = new Set(asking.loads.map(dayOf));
  const [day, setDay] = useState(days.size === 1 ? [...days].join() : '');
  const [typed, setTyped] = useState('');
  const hours = Number(typed.replace(',', '.'));
  const blocked =
    (day !== '' && !date.safeParse(day).success && 'Enter the whole day.') ||
    (!(Math.abs(hours) <= MOST_HOURS) && `Enter hours from -${MOST_HOURS} to ${MOST_HOURS}.`) ||
    (hours === 0 && [...days].every((own) => own === (day || own)) && 'Choose another day, or some hours.');
  return (
    <BulkForm
      {...asking}
      description="Windows and start times move together. Drivers and trucks stay."
      blocked={blocked}
      changeOf={(load) => editOf(load, copyOf(load, day || dayOf(load), true, hours))}
    >
      <div className="columns">
        <TextField name="day" label="Move to" type="date" value={day} onChange={setDay} />
        <TextField
          name="hours"
          label="Hours later"
          note="-2 is earlier"
          placeholder="0"
          value={typed}
          onChange={setTyped}
        />
      </div>
    </BulkForm>
  );
}

async function askThenChange(wording: Wording, form: (asking: Omit<Asking, 'loads'>) => ReactNode) {
  const changes = await ask<LoadChange[] | undefined>((onAnswer) => form({ verb: wording.verb, onAnswer }));
  return changes ? changeMany(changes, wording) : [];
}

/** Each of these resolves to the changes that were made. */
export function stepMany(loads: Load[], to: Status, wording: Wording): Promise<LoadChange[]> {
  if (to === 'on_hold' || to === 'cancelled')
    return askThenChange(wording, (asking) => <ReasonForm loads={loads} to={to} {...asking} />);
  return changeMany(
    loads.map((load) => stepOf(load, to)),
    wording,
  );
}

export const assignMany = (loads: Load[]): Promise<LoadChange[]> =>
  askThenChange({ verb: 'Assign', done: 'assigned' }, (asking) => <AssignForm loads={loads} {...asking} />);

export const moveMany = (loads: Load[]): Promise<LoadChange[]> =>
  askThenChange({ verb: 'Move', done: 'moved' }, (asking) => <MoveForm loads={loads} {...asking} />);
