import { X } from 'lucide-react';
import { Button } from './button.tsx';
import { createListStore } from './store.ts';

interface Toast {
  message: string;
  action?: { label: string; run: () => void };
}

const toasts = createListStore<Toast>();
const MOST_SHOWN = 3;

/** Says in passing that something was done. A failure belongs beside the work, not here. */
export function toast(message: string, action?: Toast['action']): void {
  setTimeout(toasts.add({ message, action }), action ? 10_000 : 5000);
}

export function Toasts() {
  const shown = toasts.useItems().slice(-MOST_SHOWN);
  return (
    <div className="toasts" role="status" aria-label="Notifications">
      {shown.map(({ id, item: { message, action }, remove }) => (
        <div key={id} className="toast">
          <span>{message}</span>
          {action && (
            <Button
              small
              onClick={() => {
                remove();
                action.run();
              }}
            >
              {action.label}
            </Button>
          )}
          <Button small variant="ghost" icon={X} aria-label="Dismiss" onClick={remove} />
        </div>
      ))}
    </div>
  );
}
