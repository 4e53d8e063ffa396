import { useMutation } from '@tanstack/react-query';
import { refreshTopics } from '../../api/topics.ts';
import { Button } from '../../ui/button.tsx';
import { ask, Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';

interface DismissDialogProps<Item> {
  consequence: string;
  dismiss(reason: string): Promise<Item>;
  onClose(dismissed?: Item): void;
}

/** It stays open, with the reason in it, until the dismissal is stored. */
function DismissDialog<Item>({ consequence, dismiss, onClose }: DismissDialogProps<Item>) {
  const mutation = useMutation({
    mutationFn: dismiss,
    onSuccess: (dismissed) => onClose(dismissed),
    onError: () => refreshTopics(['orders', 'reviews']),
  });
  return (
    <Dialog title="Dismiss" description={consequence} onClose={() => onClose()}>
      <Form mutation={mutation} onSubmit={({ reason = '' }) => mutation.mutate(reason)}>
        <TextField name="reason" label="Reason" maxLength={1000} />
        <footer>
          <Button onClick={() => onClose()}>Go back</Button>
          <Button type="submit" variant="primary" pending={mutation.isPending}>
            Dismiss
          </Button>
        </footer>
      </Form>
    </Dialog>
  );
}

/** Asks for a reason and dismisses with it. Undefined if the person goes back. */
export const askToDismiss = <Item,>(consequence: string, dismiss: (reason: string) => Promise<Item>) =>
  ask<Item | undefined>((onClose) => <DismissDialog {...{ consequence, dismiss, onClose }} />);
