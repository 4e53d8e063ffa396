import { useMutation } from '@tanstack/react-query';
import type { FieldError } from '@ullage/contract/findings';
import { type OperationName, operations } from '@ullage/contract/operations';
import { check } from '@ullage/contract/parse';
import { Fragment } from 'react';
import { api } from '../../api/api.ts';
import { queryClient } from '../../api/query-client.ts';
import { failureOf, recoveryFor } from '../../api/recovery.ts';
import { Button } from '../../ui/button.tsx';
import { Form } from '../../ui/form.tsx';
import { Collisions, UNDECIDED } from '../records/collisions.tsx';
import { useEdits } from '../records/use-edits.ts';
import { type FieldSpec, type Fields, patchOf, textsOf, wordsOf } from './fields.ts';

export interface FormAction {
  label: string;
  danger?: boolean;
  run(): Promise<unknown>;
}

interface Stored {
  id?: string;
  version?: number;
  defaults?: string[];
}

interface FieldsFormProps<Saved> {
  fields: Fields;
  /** The operation that saves it. */
  operation: OperationName;
  /** With a version, the record being changed. Without, what a new one starts with. */
  record: Stored;
  submitLabel?: string;
  onSaved: (saved: Saved) => void;
  onClose?: () => void;
  /** Other things that can be done to the record. Their failures show in the form. */
  actions?: FormAction[];
}

/** Every settings query has one of these topics in its key. */
const readAgain = () =>
  queryClient.invalidateQueries({
    predicate: ({ queryKey }) => ['records', 'readings', 'access'].some((topic) => queryKey.includes(topic)),
  });

/** The one form of the settings: a table of fields in, inline errors and the version check out. */
export function FieldsForm<Saved>(props: FieldsFormProps<Saved>) {
  const { fields, operation, record, submitLabel = 'Save', onSaved, onClose, actions = [] } = props;
  const stored = textsOf(fields, record);
  const edits = useEdits(`${operation} ${record.id ?? ''} ${Object.keys(fields)[0]}`, stored);
  const { values, settled, changed } = edits;
  const isNew = record.version === undefined;

  async function save(version?: number): Promise<void> {
    const patch = patchOf(fields, values, isNew ? Object.keys(fields) : changed);
    try {
      const saved = await api[operation]({ ...patch, id: record.id, version } as never);
      await readAgain();
      edits.clear();
      onSaved(saved as Saved);
    } catch (error) {
      const failure = failureOf(error);
      // After a lost reply, the list and the form show what is really stored.
      if (recoveryFor(failure) === 'settle') await readAgain();
      if (recoveryFor(failure) !== 'merge') throw error;
      // What does not collide is merged. What does shows as soon as their version has been read.
      const current = failure.extra?.current as Stored;
      await (edits.collisions(textsOf(fields, current)).length > 0 ? readAgain() : save(current.version));
    }
  }
  const mutation = useMutation({
    mutationFn: ({ run }: { run: () => Promise<unknown>; sent: typeof values }) => run(),
  });
  const start = (run: () => Promise<unknown>) => mutation.mutate({ run, sent: values });

  const fieldOf = ({ field }: FieldError) => field.replace(/\[.*/, '');
  const untouchedSince = (texts: typeof values | undefined) => (error: FieldError) =>
    texts?.[fieldOf(error)] === values[fieldOf(error)];
  // One input holds a whole list of names or figures.
  const atInput = (error: FieldError) => ({ ...error, field: error.field.replace(/\[\d+\]$/, '') });
  const { errors: live = [] } = check(operations[operation].input, patchOf(fields, settled, changed));

  return (
    <Form
      mutation={mutation}
      locate={(errors) => errors.filter(untouchedSince(mutation.variables?.sent)).map(atInput)}
      live={live
        .filter(({ rule }) => rule !== 'required')
        .filter(untouchedSince(settled))
        .map(atInput)}
      onSubmit={() => start(() => save(record.version))}
    >
      <Collisions
        {...{ edits, stored }}
        labelOf={(name) => fields[name]?.label ?? name}
        wordsOf={(name, text) => wordsOf(fields[name] as FieldSpec, text)}
      />
      <div className="fields">
        {Object.entries(fields).map(([name, { type, label, note, blank, group }]) => (
          <Fragment key={name}>
            {group && <h3 className="section-title wide">{group}</h3>}
            <div className={type.wide ? 'wide' : undefined}>
              <type.Input
                {...{ name, label, note }}
                placeholder={blank}
                value={values[name] ?? ''}
                onChange={(text) => edits.set(name, text)}
              />
            </div>
          </Fragment>
        ))}
      </div>
      <footer className="row">
        {actions.map(({ label, danger, run }) => (
          <Button
            key={label}
            variant={danger ? 'danger' : 'plain'}
            onClick={() => start(() => run().then(readAgain))}
          >
            {label}
          </Button>
        ))}
        <span className="push" />
        {changed.length > 0 && (
          <Button variant="ghost" onClick={edits.clear}>
            Discard
          </Button>
        )}
        {onClose && <Button onClick={onClose}>Close</Button>}
        <Button
          type="submit"
          variant="primary"
          pending={mutation.isPending}
          disabledBecause={
            edits.collisions().length > 0
              ? UNDECIDED
              : !isNew && changed.length === 0 && 'Nothing has changed.'
          }
        >
          {submitLabel}
        </Button>
      </footer>
    </Form>
  );
}
