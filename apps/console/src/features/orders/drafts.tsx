import type { Decision, KeyedDraft, OrderMessage } from '@ullage/contract/runs';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { NewLoad } from '../editor/new-load.tsx';
import { DraftCard, type DraftWork } from './draft-card.tsx';
import { MarkedMessage } from './evidence.tsx';

interface DraftsProps {
  title: string;
  drafts: KeyedDraft[];
  work?: DraftWork;
  /** They act on the first draft that is not yet a load. */
  keys: { save?: string[]; edit?: string[] };
}

export function Drafts({ title, drafts, work, keys }: DraftsProps) {
  const first = drafts.find(({ created }) => !created);
  if (!drafts[0]) return null;
  return (
    <section className="stack">
      <h2 className="section-title">{title}</h2>
      {drafts.map((draft, index) => (
        <DraftCard
          key={draft.idempotency_key}
          title={drafts.length > 1 ? `${title}, ${index + 1} of ${drafts.length}` : title}
          keys={draft === first ? keys : undefined}
          {...{ draft, work }}
        />
      ))}
    </section>
  );
}

export const editDraft = (path: string, { idempotency_key }: KeyedDraft): void =>
  navigate(`${path}?${new URLSearchParams({ edit: idempotency_key })}`);

/** The draft that the address says is being edited. */
export function useEditedDraft(drafts: KeyedDraft[] = []): KeyedDraft | undefined {
  const key = new URLSearchParams(useSearch()).get('edit');
  return drafts.find(({ idempotency_key }) => idempotency_key === key);
}

interface DraftEditorProps {
  draft: KeyedDraft;
  from: { message?: OrderMessage; decisions: Decision[] };
  onSaved(saved: KeyedDraft): void;
}

/** The load editor, under the message that the draft came from. */
export function DraftEditor({ draft, from, onSaved }: DraftEditorProps) {
  const close = () => navigate(location.pathname, { replace: true });
  return (
    <NewLoad
      key={draft.idempotency_key}
      title="Edit draft"
      start={draft.load}
      draftKey={draft.idempotency_key}
      onClose={close}
      onCreated={(created) => {
        close();
        onSaved({ ...draft, created });
      }}
    >
      <MarkedMessage message={from.message} decisions={from.decisions} />
    </NewLoad>
  );
}
