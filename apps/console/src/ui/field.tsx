import { type ComponentProps, type ReactNode, useId } from 'react';
import { describedBy, Messages, useFindingsAt } from './findings.tsx';

export interface FieldProps {
  /** The field's path, as findings name it: `assignments[0].site_id`. */
  name: string;
  label: string;
  /** The label is for screen readers only, as in a table's cell. */
  hideLabel?: boolean;
  /** A few words beside the label: a unit, a zone, "optional". */
  note?: string;
}

export type ControlProps = { id: string; name: string } & ReturnType<typeof describedBy>;

/** A label, any control, and the findings for it. Spread the props on the control. */
export function Field({
  name,
  label,
  hideLabel,
  note,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }) {
  const id = useId();
  const findings = useFindingsAt(name);
  return (
    <div className="field">
      <div className={hideLabel ? 'visually-hidden' : 'field-label'}>
        <label htmlFor={id}>{label}</label>
        {note && <span>{note}</span>}
      </div>
      {children({ id, name, ...describedBy(`${id}-messages`, findings) })}
      <Messages id={`${id}-messages`} findings={findings} />
    </div>
  );
}

type TextFieldProps = FieldProps &
  Omit<ComponentProps<'input'>, 'onChange'> & { onChange?: (value: string) => void };

/** For figures use `inputMode="decimal"`, not `type="number"`, which the scroll wheel changes. */
export function TextField({ name, label, hideLabel, note, onChange, ...input }: TextFieldProps) {
  return (
    <Field {...{ name, label, hideLabel, note }}>
      {(control) => (
        <input
          className="input"
          autoComplete="off"
          onChange={(event) => onChange?.(event.target.value)}
          {...control}
          {...input}
        />
      )}
    </Field>
  );
}
