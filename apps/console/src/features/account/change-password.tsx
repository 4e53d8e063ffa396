import { useMutation } from '@tanstack/react-query';
import { api } from '../../api/api.ts';
import { Button } from '../../ui/button.tsx';
import { ask, Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { toast } from '../../ui/toasts.tsx';
import { NewPasswordField } from './new-password-field.tsx';

function PasswordDialog({ onClose }: { onClose: () => void }) {
  const change = useMutation({
    mutationFn: ({ current_password = '', password = '' }: Record<string, string>) =>
      api.changePassword({ current_password, password }),
    onSuccess() {
      onClose();
      toast('Your password is changed.');
    },
  });
  return (
    <Dialog
      title="Change your password"
      description="You will be signed out everywhere else."
      onClose={onClose}
    >
      <Form mutation={change} onSubmit={change.mutate}>
        <TextField
          name="current_password"
          label="Current password"
          type="password"
          autoComplete="current-password"
        />
        <NewPasswordField label="New password" />
        <footer>
          <Button onClick={() => onClose()}>Close</Button>
          <Button type="submit" variant="primary" pending={change.isPending}>
            Change it
          </Button>
        </footer>
      </Form>
    </Dialog>
  );
}

export const changePassword = (): Promise<void> => ask<void>((close) => <PasswordDialog onClose={close} />);
