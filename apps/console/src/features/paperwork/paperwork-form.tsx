import { fieldLabel } from '@ullage/contract/findings';
import type { Load } from '@ullage/contract/loads';
import { ReceiptText } from 'lucide-react';
import { useState } from 'react';
import { useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { FindingsContext, focusField, withLive } from '../../ui/findings.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import type { Editor } from '../editor/use-editor.ts';
import { Collisions, UNDECIDED } from '../records/collisions.tsx';
import type { Texts } from '../records/use-edits.ts';
import { BalanceNotice } from './balance-notice.tsx';
import { BolCard } from './bol-card.tsx';
import { DropsCard } from './drops-card.tsx';
import { BOL_NUMBER } from './papers.ts';
import type { PaperworkEdit } from './use-paperwork.ts';
import './paperwork.css';

interface PaperworkFormProps {
  load: Load;
  papers: PaperworkEdit;
  /** The page has one gate and one summary of errors, which are the editor's. */
  editor: Pick<Editor, 'gate' | 'refusals'>;
  onSave: () => void;
}

/** What happened at the rack and at the tanks, from loading on. */
export function PaperworkForm({ load, papers, editor: { gate, refusals }, onSave }: PaperworkFormProps) {
  const { edits, stored, changed, delivers, outcome } = papers;
  const reconciled = load.status === 'reconciled';
  const session = useSession();
  const blocked = reconciled ? 'A reconciled load cannot change.' : loadBlock(session);
  const [refusedOnce, setRefusedOnce] = useState(false);
  // An input's label says which product or tank it is for. Its name holds only an id.
  const labelOf = (name: string) => document.getElementsByName(name)[0]?.ariaLabel ?? fieldLabel(name);
  const enter = () => focusField(BOL_NUMBER);
  useActions(load.number, [
    { label: 'Enter the paperwork', icon: ReceiptText, keys: ['B'], disabledBecause: blocked, run: enter },
  ]);

  const live = papers.findings.filter(({ rule }) => refusedOnce || rule !== 'required');
  const findings = withLive(refusals, live);

  function type(texts: Texts) {
    // What is being written must be what is on the screen.
    if (gate.phase) return;
    if (refusals.length > 0) setRefusedOnce(true);
    gate.clear();
    edits.setAll(texts);
  }

  return (
    <form
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSave();
      }}
    >
      {changed && <Collisions {...{ edits, stored }} labelOf={labelOf} />}
      <FindingsContext value={{ findings, onFix: ({ field, value }) => type({ [field]: String(value) }) }}>
        <fieldset className="stack" disabled={Boolean(blocked)}>
          <BolCard {...{ load, type }} values={edits.values} />
          <DropsCard {...{ load, type }} values={edits.values} />
        </fieldset>
      </FindingsContext>
      {outcome && !outcome.gallons_assumed && <BalanceNotice load={outcome} reconciled={reconciled} />}
      {!blocked && (
        <footer className="row">
          <Button
            type="submit"
            className="push"
            variant="primary"
            pending={Boolean(gate.phase) && changed}
            disabledBecause={changed ? edits.collisions().length > 0 && UNDECIDED : 'Nothing has changed.'}
          >
            {delivers ? 'Save as delivered' : 'Save paperwork'}
          </Button>
        </footer>
      )}
    </form>
  );
}
