import { Button } from './button.tsx';
import { ask, Dialog } from './dialog.tsx';

/** Asks before something that cannot be undone. Focus starts on the way out. */
export const confirm = (action: string, consequence: string): Promise<boolean> =>
  ask<boolean>((answer) => (
    <Dialog title={`${action}?`} description={consequence} onClose={() => answer(false)}>
      <footer>
        <Button onClick={() => answer(false)}>Go back</Button>
        <Button variant="danger" onClick={() => answer(true)}>
          {action}
        </Button>
      </footer>
    </Dialog>
  ));
