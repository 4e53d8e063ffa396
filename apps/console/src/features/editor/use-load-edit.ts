import type { ErrorBody } from '@ullage/contract/errors';
import type { Change, Load, Status } from '@ullage/contract/loads';
import { isOpen } from '@ullage/dispatch/life-cycle';
import { useRef } from 'react';
import { api } from '../../api/api.ts';
import { failureOf, recoveryFor } from '../../api/recovery.ts';
import { changeWrite } from '../../gate/writes.ts';
import { toast } from '../../ui/toasts.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { refreshLoads, rememberLoad } from '../loads/queries.ts';
import { announceStep, stepWrite } from '../loads/steps.tsx';
import { textsOf } from '../paperwork/papers.ts';
import { type PaperworkEdit, usePaperwork } from '../paperwork/use-paperwork.ts';
import { UNDECIDED } from '../records/collisions.tsx';
import { formOfLoad, type LoadForm, toDraft } from './load-form.ts';
import { sameLoad } from './merge.ts';
import { type Editor, useEditor } from './use-editor.ts';
import { useStoredDraft } from './use-stored-draft.ts';

export interface LoadEdit {
  editor: Editor;
  papers: PaperworkEdit;
  /** The form differs from the stored load. */
  changed: boolean;
  /** Set where someone else has changed the load since this edit began. */
  versions?: Record<'base' | 'theirs' | 'mine', LoadForm>;
  save(): void;
  saveMerged(form: LoadForm): void;
  savePapers(): void;
  step(from: Status, to: Status): void;
  /** Does the last thing again. */
  retry(): void;
  discard(): void;
}

/** A refusal can mean that the load on the screen is out of date. */
function catchUp(failure: ErrorBody | undefined): void {
  const recovery = failure && recoveryFor(failure);
  if (recovery === 'merge') rememberLoad(failure?.extra?.current as Load);
  if (recovery === 'choose_step') void refreshLoads();
}

/** Steps that act on what the load says, so that changes on the screen are saved before them. */
const onward: Partial<Record<Status, Status>> = {
  planned: 'dispatched',
  dispatched: 'loaded',
  loaded: 'delivered',
};

export function useLoadEdit(load: Load): LoadEdit {
  const blocked = loadBlock(useSession());
  const [stored, store] = useStoredDraft<{ version: number; base: LoadForm; form: LoadForm }>(load.id);
  const papers = usePaperwork(load);
  const theirs = formOfLoad(load);
  const draft =
    stored && !sameLoad(stored.form, stored.base) && !sameLoad(stored.form, theirs) ? stored : undefined;
  // A step that touched nothing in the form, such as a hold, is no reason to merge.
  const overtaken = draft && !sameLoad(draft.base, theirs);
  const { version, base } = overtaken ? draft : { version: load.version, base: theirs };
  const edit = (form: LoadForm, at: number): Change => ({ action: 'edit', version: at, load: toDraft(form) });

  const editor = useEditor(
    draft?.form ?? (stored?.version === load.version ? stored.form : theirs),
    (form) => store({ version, base, form }),
    draft && !overtaken && !blocked && isOpen(load.status)
      ? {
          of: `${load.id} ${version}`,
          run: (typed, signal) =>
            api
              .previewChange({ id: load.id, change: { action: 'edit', version, load: typed } }, { signal })
              .catch((error) => {
                catchUp(failureOf(error));
                throw error;
              }),
        }
      : undefined,
  );

  async function saveForm(form: LoadForm, at: number): Promise<Load | undefined> {
    const outcome = await editor.submit(changeWrite(load.id, edit(form, at)), form);
    catchUp(outcome?.failure);
    if (!outcome?.result) return undefined;
    rememberLoad(outcome.result);
    store(undefined);
    return outcome.result;
  }

  /** Writes the paperwork, alone or with a step. What someone else entered first is merged, unless it collides. */
  async function writePapers(onto: Load, to?: Status): Promise<void> {
    if (papers.edits.collisions(textsOf(onto)).length > 0) {
      editor.gate.clear();
      return toast(UNDECIDED);
    }
    const { result, failure } = (await editor.submit(papers.write(onto, to))) ?? {};
    catchUp(failure);
    if (failure && recoveryFor(failure) === 'merge') return writePapers(failure.extra?.current as Load, to);
    if (!result) return;
    papers.edits.clear();
    if (to) return announceStep(result, onto.status);
    rememberLoad(result);
    toast(`The paperwork of ${load.number} is saved.`);
  }

  const lastAsked = useRef<[Status, Status] | 'papers' | 'load'>('load');
  async function save(form = editor.form, at = version) {
    lastAsked.current = 'load';
    if (await saveForm(form, at)) toast(`${load.number} is saved.`);
  }

  async function step(from: Status, to: Status) {
    lastAsked.current = [from, to];
    const saved = draft && onward[from] === to ? await saveForm(editor.form, version) : load;
    if (!saved) return;
    if (papers.changed && (to === 'delivered' || to === 'reconciled')) return writePapers(saved, to);
    const write = await stepWrite(load, from, to);
    const outcome = write && (await editor.submit(write));
    catchUp(outcome?.failure);
    if (outcome?.result) announceStep(outcome.result, from);
  }

  function savePapers() {
    lastAsked.current = 'papers';
    return papers.delivers ? step('loaded', 'delivered') : writePapers(load);
  }

  return {
    editor,
    papers,
    savePapers,
    changed: Boolean(draft),
    versions: overtaken && isOpen(load.status) ? { base, theirs, mine: editor.form } : undefined,
    save: () => draft && save(),
    saveMerged(form) {
      store({ version: load.version, base: theirs, form });
      editor.gate.clear();
      if (!sameLoad(form, theirs)) void save(form, load.version);
    },
    step,
    retry() {
      const asked = lastAsked.current;
      if (asked === 'papers') return savePapers();
      return asked === 'load' ? save() : step(...asked);
    },
    discard() {
      store(undefined);
      papers.edits.clear();
      editor.gate.clear();
      function restore() {
        store(stored);
        papers.edits.setAll(papers.edits.typed);
      }
      toast('Your changes are discarded.', { label: 'Undo', run: restore });
    },
  };
}
