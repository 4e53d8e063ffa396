import type { Load, LoadDraft } from '@ullage/contract/loads';
import { newKey } from '@ullage/contract/new-key';
import type { PartialDraft } from '@ullage/contract/runs';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api } from '../../api/api.ts';
import { GateStatus } from '../../gate/gate-status.tsx';
import { createWrite } from '../../gate/writes.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { toast } from '../../ui/toasts.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { rememberLoad } from '../loads/queries.ts';
import { LOAD_FORM, LoadEditor } from './load-editor.tsx';
import { formOfDraft, formOfLoad, type LoadForm, toDraft, usualWindow } from './load-form.ts';
import { sameLoad } from './merge.ts';
import { useEditor } from './use-editor.ts';
import { useStoredDraft } from './use-stored-draft.ts';

interface NewLoadProps {
  title?: string;
  /** What the form starts with. A stop without a window gets the usual one. */
  start?: PartialDraft | LoadDraft;
  /** The idempotency key that this draft already has, as an order's does. */
  draftKey?: string;
  /** Names the place where the unsaved draft is kept. Drafts that start differently need their own. */
  slot?: string;
  onCreated: (load: Load) => void;
  onClose?: () => void;
  /** Shown above the form. */
  children?: ReactNode;
}

/** A whole page that builds one load, and creates it once however often it is saved. */
export function NewLoad({
  title = 'New load',
  start,
  draftKey,
  slot,
  onCreated,
  onClose,
  children,
}: NewLoadProps) {
  const session = useSession();
  const blocked = loadBlock(session);
  const fresh = () => ({
    key: draftKey ?? newKey(),
    form: formOfDraft(start ?? { assignments: [] }, usualWindow(Date.now(), session.organization.timezone)),
  });
  const [untouched, setUntouched] = useState(fresh);
  const [stored, store] = useStoredDraft<{ key: string; form: LoadForm }>(slot ?? draftKey ?? 'new');
  const { key, form } = stored ?? untouched;
  const editor = useEditor(
    form,
    (changed) => store({ key, form: changed }),
    blocked
      ? undefined
      : { of: key, run: (load, signal) => api.validateLoad({ load, idempotency_key: key }, { signal }) },
  );
  const [savedElsewhere, setSavedElsewhere] = useState<Load>();
  const twin = editor.gate.phase ? undefined : (savedElsewhere ?? editor.alreadyCreated);

  const onScreen = useRef(true);
  useEffect(() => {
    onScreen.current = true;
    return () => {
      onScreen.current = false;
    };
  }, []);

  function finish(load: Load) {
    store(undefined);
    rememberLoad(load);
    toast(`${load.number} is saved.`);
    if (onScreen.current) onCreated(load);
  }

  async function save() {
    const outcome = await editor.submit(createWrite(toDraft(editor.form), key));
    if (!outcome?.result) return;
    // Another tab may have saved this draft before the latest changes here, which must not vanish.
    if (outcome.earlier && !sameLoad(formOfLoad(outcome.result), editor.form))
      setSavedElsewhere(outcome.result);
    else finish(outcome.result);
  }

  function discard() {
    store(undefined);
    setUntouched(fresh());
    editor.gate.clear();
    if (stored) toast('The draft is discarded.', { label: 'Undo', run: () => store(stored) });
  }

  function keepAsAnother() {
    store({ key: newKey(), form: editor.form });
    setSavedElsewhere(undefined);
  }

  return (
    <Page
      flush
      title={title}
      detail={stored && <span className="badge">Draft</span>}
      actions={
        <>
          {stored && !editor.gate.phase && (
            <Button variant="ghost" onClick={discard}>
              Discard
            </Button>
          )}
          {onClose && <Button onClick={onClose}>Close</Button>}
          <Button
            type="submit"
            form={LOAD_FORM}
            variant="primary"
            pending={Boolean(editor.gate.phase)}
            disabledBecause={blocked}
          >
            Save load
          </Button>
        </>
      }
    >
      <LoadEditor editor={editor} onSave={save}>
        {children}
        {blocked && <Notice tone="warning" title={blocked} />}
        {twin && (
          <Notice
            title={`This draft has already been saved as ${twin.number}.`}
            actions={
              <>
                <Button small onClick={() => finish(twin)}>
                  Open {twin.number}
                </Button>
                <Button small onClick={keepAsAnother}>
                  Keep this as another load
                </Button>
              </>
            }
          >
            <p>Anything changed here since then is not part of it.</p>
          </Notice>
        )}
        {editor.showsGate && <GateStatus gate={editor.gate} onRetry={save} />}
      </LoadEditor>
    </Page>
  );
}
