import type { ConflictExtra, Status } from '@ullage/contract/loads';
import { statusWords } from '@ullage/dispatch/words';
import { Button } from '../../ui/button.tsx';
import { focusedOnShow, Notice } from '../../ui/notice.tsx';
import { momentWords } from './load-words.ts';
import { StepButtons } from './step-buttons.tsx';

interface ConflictPanelProps {
  message: string;
  now: ConflictExtra;
  busy: boolean;
  onStep: (from: Status, to: Status) => void;
  onDismiss: () => void;
}

/** The status refused an action: what it is now, who set it and when, and each step that it does allow. */
export function ConflictPanel({ message, now, busy, onStep, onDismiss }: ConflictPanelProps) {
  return (
    <Notice
      tone="warning"
      aria-label="Conflict"
      title={message}
      {...focusedOnShow}
      actions={
        <>
          <StepButtons load={now} busy={busy} quiet onStep={onStep} />
          <Button variant="ghost" onClick={onDismiss}>
            Leave it
          </Button>
        </>
      }
    >
      <p>
        {now.status_set_by} set it to {statusWords(now.status)} on {momentWords(now.status_set_at)}.
      </p>
    </Notice>
  );
}
