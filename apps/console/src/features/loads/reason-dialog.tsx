import { useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';

export function ReasonDialog({ action, onAnswer }: { action: string; onAnswer: (reason?: string) => void }) {
  const [reason, setReason] = useState('');
  return (
    <Dialog title={action} description="The reason goes into the load’s history." onClose={() => onAnswer()}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onAnswer(reason);
        }}
      >
        <TextField name="reason" label="Reason" maxLength={1000} value={reason} onChange={setReason} />
        <footer>
          <Button onClick={() => onAnswer()}>Go back</Button>
          <Button
            type="submit"
            variant="primary"
            disabledBecause={!reason.trim() && 'Give the reason first.'}
          >
            {action}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
