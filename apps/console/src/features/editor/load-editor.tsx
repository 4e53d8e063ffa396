import { type Load, MAX_STOPS } from '@ullage/contract/loads';
import { isOpen } from '@ullage/dispatch/life-cycle';
import { Plus } from 'lucide-react';
import { type FocusEvent, type ReactNode, useEffect, useEffectEvent } from 'react';
import { recoveryFor } from '../../api/recovery.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorSummary, FindingsContext, focusField } from '../../ui/findings.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { FillTruck } from '../tanks/fill-truck.tsx';
import type { StopForm } from './load-form.ts';
import { StopCard } from './stop-card.tsx';
import { tankFills } from './tank-fill.ts';
import { TankGauges } from './tank-gauges.tsx';
import { TrailerDiagram } from './trailer-diagram.tsx';
import { TripCard } from './trip-card.tsx';
import type { Editor } from './use-editor.ts';
import './editor.css';
import './gauges.css';

/** The id of the form, for a Save button that sits in the page's header. */
export const LOAD_FORM = 'load-form';

interface LoadEditorProps {
  editor: Editor;
  /** The stored load, where this is not a new one. */
  load?: Load;
  onSave: () => void;
  /** Above the form. */
  children?: ReactNode;
  /** Between the summary of errors and the form. */
  paperwork?: ReactNode;
  /** Below the gauges. */
  aside?: ReactNode;
}

export function LoadEditor({ editor, load, onSave, children, paperwork, aside }: LoadEditorProps) {
  const session = useSession();
  const { form, gate, findings, refusals, set } = editor;
  const stops = form.assignments;
  const open = !load || isOpen(load.status);
  const editable = open && !loadBlock(session);
  const { thresholds } = session.organization;
  const fills = tankFills(stops, editor.sites, { thresholds, now: Date.now(), loadId: load?.id });

  // A record that is gone is mended by picking again, so its picker takes focus from the summary.
  const pickAgain = useEffectEvent(() => {
    const lost = refusals.find((error) => recoveryFor(error) === 'pick_again');
    if (lost) focusField(lost.field);
  });
  useEffect(() => {
    if (gate.failures > 0) pickAgain();
  }, [gate.failures]);

  function leaveInput({ target, relatedTarget }: FocusEvent<HTMLFormElement>) {
    // Gallons in any one line will do, so passing over a blank one is no omission.
    if (relatedTarget && !target.closest('[data-one-answer]')?.contains(relatedTarget))
      editor.reach(target.name);
  }

  function addStop() {
    const { window_start, window_end } = stops.at(-1) as StopForm;
    set('assignments', [...stops, { site_id: '', window_start, window_end, line_items: [] }]);
  }

  return (
    <div className="editor">
      {/* With its inputs disabled, only the pane itself can take the keys that scroll it. */}
      <div className="stack editor-main" tabIndex={editable ? undefined : 0}>
        {children}
        <ErrorSummary key={gate.failures} errors={refusals} />
        {paperwork}
        <form
          id={LOAD_FORM}
          noValidate
          onBlur={leaveInput}
          onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && onSave()}
          onSubmit={(event) => {
            event.preventDefault();
            onSave();
          }}
        >
          <FindingsContext value={{ findings, onFix: ({ field, value }) => set(field, String(value ?? '')) }}>
            <fieldset className="stack" disabled={!editable}>
              {stops.map((_, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a stop is known by its place, as in its path
                <StopCard key={index} editor={editor} index={index} fills={fills[index] ?? []} />
              ))}
              {editable && stops.length < MAX_STOPS && (
                <Button className="add-stop" variant="ghost" icon={Plus} onClick={addStop}>
                  Add stop
                </Button>
              )}
              {editable && load?.status !== 'loaded' && <FillTruck editor={editor} loadId={load?.id} />}
              <TripCard editor={editor} lifted={load?.status === 'loaded'} />
            </fieldset>
          </FindingsContext>
          <datalist id="suppliers">
            {editor.suppliers.map((supplier) => (
              <option key={supplier} value={supplier} />
            ))}
          </datalist>
        </form>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by itself, which must work by keyboard */}
      <aside className="editor-aside" aria-label="At a glance" tabIndex={0}>
        {open && fills.flat().length === 0 && (
          <div className="stack">
            <h2 className="section-title">Tanks</h2>
            <p className="placeholder">Choose a site to see its tanks, and how much fits in each.</p>
          </div>
        )}
        {open &&
          stops.map(({ site_id }, index) => {
            const own = fills[index] ?? [];
            // biome-ignore lint/suspicious/noArrayIndexKey: a site may be visited twice
            return own.length > 0 && <TankGauges key={index} site={form.names[site_id] ?? ''} fills={own} />;
          })}
        <TrailerDiagram form={form} />
        {aside}
      </aside>
    </div>
  );
}
