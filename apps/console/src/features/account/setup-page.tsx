import { useMutation } from '@tanstack/react-query';
import type { Input } from '@ullage/contract/operations';
import { navigate } from 'wouter/use-browser-location';
import { client } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Doorway } from './doorway.tsx';
import { NewPasswordField } from './new-password-field.tsx';
import { enter } from './session.ts';

export function SetupPage() {
  const setUp = useMutation({
    // The token is in the fragment, which no server log or Referer ever holds.
    mutationFn: (values: Record<string, string>) =>
      client.setUp({ ...values, token: location.hash.slice(1) } as Input<'setUp'>),
    onSuccess: (session) => enter(session) && navigate('/', { replace: true }),
  });

  return (
    <Doorway title="Set up Ullage" lead="Name your company and make its first admin.">
      <Form mutation={setUp} onSubmit={setUp.mutate}>
        <TextField name="organization" label="Company" autoComplete="organization" autoFocus />
        <TextField
          name="timezone"
          label="Time zone"
          list="zones"
          defaultValue={Intl.DateTimeFormat().resolvedOptions().timeZone}
        />
        <datalist id="zones">
          {Intl.supportedValuesOf('timeZone').map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
        <TextField name="name" label="Your name" autoComplete="name" />
        <TextField name="email" label="Email" type="email" autoComplete="username" />
        <NewPasswordField label="Password" />
        <Button type="submit" variant="primary" pending={setUp.isPending}>
          Create account
        </Button>
      </Form>
    </Doorway>
  );
}
