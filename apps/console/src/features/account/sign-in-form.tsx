import { useMutation, useQuery } from '@tanstack/react-query';
import type { Role } from '@ullage/contract/accounts';
import { useEffect } from 'react';
import { client } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { enter, healthQuery, onSignInElsewhere } from './session.ts';
import { OTHER_TAB, SingleSignOnLink } from './single-sign-on.tsx';

const demoRoles: [Role, string][] = [
  ['dispatcher', 'Dispatcher'],
  ['supervisor', 'Supervisor'],
  ['admin', 'Admin'],
];

export function SignInForm({ onSignedIn }: { onSignedIn?: () => void }) {
  const health = useQuery(healthQuery);
  const signIn = useMutation({
    mutationFn: (who: { role: Role } | { email: string; password: string }) =>
      'role' in who ? client.signInToDemo(who) : client.signIn(who),
    onSuccess: (session) => enter(session) && onSignedIn?.(),
  });
  useEffect(() => onSignedIn && onSignInElsewhere(onSignedIn), [onSignedIn]);

  return (
    <Form mutation={signIn} onSubmit={({ email = '', password = '' }) => signIn.mutate({ email, password })}>
      <TextField name="email" label="Email" type="email" autoComplete="username" autoFocus />
      <TextField name="password" label="Password" type="password" autoComplete="current-password" />
      <Button type="submit" variant="primary" pending={signIn.isPending}>
        Sign in
      </Button>
      <SingleSignOnLink next={onSignedIn ? OTHER_TAB : location.pathname + location.search} />
      {health.data?.demo && (
        <>
          <p className="divider">or try the demo as</p>
          <div className="columns">
            {demoRoles.map(([role, label]) => (
              <Button key={role} onClick={() => signIn.mutate({ role })}>
                {label}
              </Button>
            ))}
          </div>
        </>
      )}
    </Form>
  );
}
