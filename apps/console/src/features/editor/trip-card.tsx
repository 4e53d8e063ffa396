import { Field, TextField } from '../../ui/field.tsx';
import { RecordPicker } from '../records/record-picker.tsx';
import { TimeField } from './time-field.tsx';
import type { Editor, StopSite } from './use-editor.ts';

const pickers = [
  ['terminal_id', 'terminals', 'Terminal'],
  ['driver_id', 'drivers', 'Driver'],
  ['trailer_id', 'trailers', 'Trailer'],
  ['tractor_id', 'tractors', 'Tractor'],
] as const;

/** Once the fuel is lifted, only the driver and the tractor of a trip can change. */
export function TripCard({ editor, lifted }: { editor: Editor; lifted: boolean }) {
  const { form, set } = editor;
  return (
    <section className="card form-card" aria-label="Trip">
      <header>
        <h2 className="section-title">Trip</h2>
      </header>
      <div className="columns">
        {pickers.map(([name, kind, label]) => (
          <fieldset key={name} disabled={lifted && (kind === 'terminals' || kind === 'trailers')}>
            <RecordPicker
              {...{ name, kind, label }}
              id={form[name]}
              lastName={form.names[form[name]]}
              onChange={(record) => set(name, record?.id ?? '', record)}
            />
          </fieldset>
        ))}
      </div>
      <fieldset className="stack" disabled={lifted}>
        <div className="columns">
          <TimeField
            editor={editor}
            zone={(editor.sites[0] as StopSite).zone}
            name="start_at"
            label="Start time"
          />
          <TextField
            name="reference"
            label="Reference"
            value={form.reference}
            onChange={(text) => set('reference', text)}
          />
        </div>
        <Field name="notes" label="Notes">
          {(control) => (
            <textarea
              className="input"
              rows={2}
              value={form.notes}
              onChange={({ target }) => set('notes', target.value)}
              {...control}
            />
          )}
        </Field>
      </fieldset>
    </section>
  );
}
