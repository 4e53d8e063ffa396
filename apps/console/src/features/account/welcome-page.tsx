import { useMutation } from '@tanstack/react-query';
import { navigate } from 'wouter/use-browser-location';
import { client } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { Form } from '../../ui/form.tsx';
import { Doorway } from './doorway.tsx';
import { NewPasswordField } from './new-password-field.tsx';
import { enter } from './session.ts';
import { SingleSignOnLink } from './single-sign-on.tsx';

/** Where the link of an invitation or a reset leads. */
export function WelcomePage() {
  const accept = useMutation({
    mutationFn: ({ password = '' }: Record<string, string>) =>
      client.acceptInvitation({ token: location.hash.slice(1), password }),
    onSuccess: (session) => enter(session) && navigate('/', { replace: true }),
  });
  return (
    <Doorway title="Welcome to Ullage" lead="Choose the password that you will sign in with.">
      <Form mutation={accept} onSubmit={accept.mutate}>
        <NewPasswordField label="Password" autoFocus />
        <Button type="submit" variant="primary" pending={accept.isPending}>
          Set it and sign in
        </Button>
        <SingleSignOnLink next="/" />
      </Form>
    </Doorway>
  );
}
