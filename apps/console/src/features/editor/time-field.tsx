import { TextField } from '../../ui/field.tsx';
import { zoneLabel } from '../loads/load-words.ts';
import { valueAt } from '../loads/paths.ts';
import { instantOf, wallTime } from '../loads/typed-values.ts';
import type { Editor } from './use-editor.ts';

interface TimeFieldProps {
  editor: Editor;
  name: string;
  label: string;
  zone: string;
}

/** A time on a site's clock. What is typed goes without an offset, and the rules speak up at a clock change. */
export function TimeField({ editor, name, label, zone }: TimeFieldProps) {
  const time = String(valueAt(editor.form, name));
  return (
    <TextField
      name={name}
      label={label}
      note={zoneLabel(instantOf(time, zone) ?? Date.now(), zone)}
      type="datetime-local"
      max="2199-12-31T23:59"
      value={wallTime(time, zone)}
      onChange={(typed) => editor.set(name, typed)}
    />
  );
}
