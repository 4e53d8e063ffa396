import { Copy } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { ask, Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';

interface Secret {
  title: string;
  description: string;
  label: string;
  value: string;
}

function SecretDialog({ title, description, label, value, onClose }: Secret & { onClose: () => void }) {
  const [copied, setCopied] = useState(false);
  return (
    <Dialog {...{ title, description, onClose }}>
      <div className="stack">
        <TextField name="secret" {...{ label, value }} readOnly onFocus={({ target }) => target.select()} />
        <footer>
          {/* A page has no clipboard over plain HTTP. The selected text can still be copied. */}
          {isSecureContext && (
            <Button
              icon={Copy}
              onClick={() => navigator.clipboard.writeText(value).then(() => setCopied(true))}
            >
              {copied ? 'Copied' : 'Copy'}
            </Button>
          )}
          <Button variant="primary" onClick={() => onClose()}>
            Done
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}

/** Shows what the server tells only once. */
export const showSecret = (secret: Secret): void =>
  void ask<void>((close) => <SecretDialog {...secret} onClose={close} />);
