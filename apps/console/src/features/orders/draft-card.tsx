import { type LoadDraft, loadDraft } from '@ullage/contract/loads';
import type { KeyedDraft } from '@ullage/contract/runs';
import { Link } from 'wouter';
import { refreshTopics } from '../../api/topics.ts';
import { GateStatus } from '../../gate/gate-status.tsx';
import { useGate } from '../../gate/use-gate.ts';
import { createWrite } from '../../gate/writes.ts';
import { toast } from '../../ui/toasts.tsx';
import { useStoredDraft } from '../editor/use-stored-draft.ts';
import { rememberLoad } from '../loads/queries.ts';
import { ActionButtons } from './action-buttons.tsx';
import { DraftStop } from './draft-stop.tsx';

export interface DraftWork {
  /** Why this person may not save a draft. */
  blocked?: string;
  onEdit(draft: KeyedDraft): void;
  /** Left out while a question is open: the draft can then be saved only from the editor. */
  onSaved?(saved: KeyedDraft): void;
}

interface DraftCardProps {
  draft: KeyedDraft;
  title: string;
  /** Left out once nothing more can be done with it. */
  work?: DraftWork;
  keys?: { save?: string[]; edit?: string[] };
}

/** A draft, which one action takes through the gate under its own key. */
export function DraftCard({ draft, title, work, keys }: DraftCardProps) {
  const { idempotency_key, load, created } = draft;
  const gate = useGate();
  // Saving the draft as it was read would drop what has been typed in the editor since.
  const [edited] = useStoredDraft(idempotency_key);
  const isReady = Boolean(work?.onSaved) && !edited && loadDraft.safeParse(load).success;

  async function save() {
    const saved = (await gate.run(createWrite(load as LoadDraft, idempotency_key)))?.result;
    refreshTopics(['orders', 'reviews']);
    if (!saved) return;
    rememberLoad(saved);
    toast(`${saved.number} is saved.`);
    work?.onSaved?.({ ...draft, created: saved });
  }

  return (
    <section className="card draft" aria-label={title}>
      {load.assignments.map((stop, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a stop is known by its place
        <DraftStop key={index} stop={stop} />
      ))}
      {(load.reference || load.notes) && (
        <p className="muted">{[load.reference, load.notes].filter(Boolean).join(' · ')}</p>
      )}
      {created && (
        <p>
          Saved as <Link href={`/loads/${created.id}`}>{created.number}</Link>
        </p>
      )}
      {work && !created && (
        <>
          <GateStatus gate={gate} onRetry={save} />
          <ActionButtons
            title={title}
            actions={[
              isReady && {
                label: 'Save load',
                keys: keys?.save,
                primary: true,
                pending: Boolean(gate.phase),
                disabledBecause: work.blocked,
                run: save,
              },
              {
                label: edited ? 'Go on editing' : 'Edit draft',
                keys: keys?.edit,
                disabledBecause: work.blocked,
                run: () => work.onEdit(draft),
              },
            ]}
          />
        </>
      )}
    </section>
  );
}
