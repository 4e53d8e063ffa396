import { Fragment, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createListStore } from './store.ts';

interface DialogProps {
  /** Also its accessible name. */
  title: string;
  description?: ReactNode;
  /** Called on Escape. Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. Focus starts on its first control. */
export function Dialog({ title, description, onClose, wide, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={id}
      closedby={onClose ? 'closerequest' : 'none'}
      onCancel={(event) => {
        // A file input's cancel event bubbles here too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
    >
      <header>
        <h2 id={id}>{title}</h2>
        {description && <p className="muted">{description}</p>}
      </header>
      {children}
    </dialog>
  );
}

const asked = createListStore<ReactNode>();

/** Shows a dialog from anywhere, and resolves to what the person answered. */
export function ask<Answer>(render: (answer: (value: Answer) => void) => ReactNode): Promise<Answer> {
  return new Promise((resolve) => {
    const remove = asked.add(
      render((value) => {
        remove();
        resolve(value);
      }),
    );
  });
}

export function AskedDialogs() {
  return asked.useItems().map(({ id, item }) => <Fragment key={id}>{item}</Fragment>);
}
