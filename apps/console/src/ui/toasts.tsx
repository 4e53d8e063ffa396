import { X } from 'lucide-react';
import { Button } from './button.tsx';
import { createListStore } from './store.ts';

interface ToastAction {
  label: string;
  run: () => void;
  /** For an Undo: its key goes on working after the toast has gone. */
  lasting?: boolean;
}

const toasts = createListStore<{ message: string; action?: ToastAction }>();
const MOST_SHOWN = 3;
const UNDO = 'Undo';
const LASTING_MS = 10 * 60_000;

const undoable = new Set<() => void>();

/** Says in passing that something was done. A failure belongs beside the work, not here. */
export function toast(message: string, action?: ToastAction): void {
  function run() {
    remove();
    undoable.delete(run);
    action?.run();
  }
  const remove = toasts.add({ message, action: action && { ...action, run } });
  const shownFor = action ? 10_000 : 5000;
  setTimeout(remove, shownFor);
  if (action?.label !== UNDO) return;
  undoable.add(run);
  setTimeout(() => undoable.delete(run), action.lasting ? LASTING_MS : shownFor);
}

export function undoLatest(): void {
  const latest = [...undoable].at(-1);
  if (latest) latest();
  else toast('There is nothing to undo.');
}

export function Toasts() {
  const shown = toasts.useItems().slice(-MOST_SHOWN);
  return (
    <div className="toasts" role="status" aria-label="Notifications">
      {shown.map(({ id, item: { message, action }, remove }) => (
        <div key={id} className="toast">
          <span>{message}</span>
          {action && (
            <Button small onClick={action.run}>
              {action.label}
            </Button>
          )}
          <Button small variant="ghost" icon={X} aria-label="Dismiss" onClick={remove} />
        </div>
      ))}
    </div>
  );
}
