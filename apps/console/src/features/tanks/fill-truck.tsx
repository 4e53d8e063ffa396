import { useMutation } from '@tanstack/react-query';
import type { UnfilledLoad } from '@ullage/contract/suggestions';
import { Fuel } from 'lucide-react';
import { useRef } from 'react';
import { api } from '../../api/api.ts';
import { failureOf } from '../../api/recovery.ts';
import { useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { Notice } from '../../ui/notice.tsx';
import { formOfDraft, type LoadForm, toDraft } from '../editor/load-form.ts';
import type { Editor } from '../editor/use-editor.ts';

/** The form as a draft, without the lines whose gallons are blank or not a number. */
function unfilled(form: LoadForm): UnfilledLoad {
  const draft = toDraft(form);
  const assignments = draft.assignments.map((stop) => ({
    ...stop,
    line_items: stop.line_items.filter(({ tank_id, quantity }) => tank_id && quantity > 0),
  }));
  return { ...draft, assignments };
}

/** Each tank keeps its place in the form, and its supplier. */
function withLoad(form: LoadForm, load: UnfilledLoad): LoadForm {
  const filled = formOfDraft(load, { window_start: '', window_end: '' });
  const assignments = filled.assignments.map((stop, index) => {
    const before = new Map(form.assignments[index]?.line_items.map((line) => [line.tank_id, line]));
    const lines = new Map([...before].map(([id, line]) => [id, { ...line, quantity: '' }]));
    for (const line of stop.line_items)
      lines.set(line.tank_id, { ...line, supplier: before.get(line.tank_id)?.supplier ?? '' });
    return { ...stop, line_items: [...lines.values()] };
  });
  return { ...filled, assignments, names: form.names };
}

/** Has the planner set the gallons of the load in the editor, and whatever its trip still lacks. */
export function FillTruck({ editor, loadId }: { editor: Editor; loadId?: string }) {
  const latest = useRef(editor);
  latest.current = editor;
  const isShown = (form: LoadForm) =>
    JSON.stringify(toDraft(form)) === JSON.stringify(toDraft(latest.current.form));

  const fill = useMutation({
    async mutationFn(before: LoadForm) {
      const { load, reason } = await api.fillTruck({ load: unfilled(before), load_id: loadId });
      const after = load && withLoad(before, load);
      // Whatever was typed while it was on its way stays.
      if (after && isShown(before)) latest.current.set('', after);
      return { before, after, reason };
    },
  });
  const disabledBecause = editor.form.assignments.some(({ site_id }) => !site_id) && 'Choose the site first.';
  const run = () => fill.mutate(editor.form);
  useActions('Load', [{ label: 'Fill the truck', icon: Fuel, keys: ['F'], disabledBecause, run }]);

  const { before, after, reason = '' } = fill.data ?? {};
  return (
    <>
      <Button
        className="fill-truck"
        icon={Fuel}
        pending={fill.isPending}
        disabledBecause={disabledBecause}
        onClick={run}
      >
        Fill the truck
      </Button>
      {fill.error && <FailureNotice failure={failureOf(fill.error)} onRetry={run} />}
      {before && isShown(after ?? before) && (
        <Notice
          tone={after ? 'info' : 'warning'}
          title={after ? 'The truck is filled.' : 'The truck cannot be filled.'}
          actions={
            after && (
              <Button small onClick={() => editor.set('', before)}>
                Undo
              </Button>
            )
          }
        >
          <p>{reason}</p>
        </Notice>
      )}
    </>
  );
}
