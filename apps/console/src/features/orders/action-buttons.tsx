import { type Action, useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';

export interface ButtonAction extends Action {
  primary?: boolean;
  pending?: boolean;
}

/** Actions as buttons that show their keys. The palette lists them under `title`. */
export function ActionButtons({
  title,
  actions,
}: {
  title: string;
  actions: (ButtonAction | false | undefined)[];
}) {
  const offered = actions.flatMap((action) => action || []);
  useActions(title, offered);
  return (
    <div className="row wrap action-buttons">
      {offered.map(({ label, keys, icon, primary, pending, disabledBecause, run }) => (
        <Button
          key={label}
          variant={primary ? 'primary' : 'plain'}
          aria-keyshortcuts={keys?.[0]}
          // The second click of a double click would land on the next item.
          onClick={({ detail: clicks }) => clicks < 2 && run()}
          {...{ icon, pending, disabledBecause }}
        >
          {label}
          {keys && <kbd aria-hidden>{keys[0]}</kbd>}
        </Button>
      ))}
    </div>
  );
}
