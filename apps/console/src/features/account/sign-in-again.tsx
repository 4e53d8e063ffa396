import { ask, Dialog } from '../../ui/dialog.tsx';
import { SignInForm } from './sign-in-form.tsx';

let signingIn: Promise<void> | undefined;

/** Resolves once the same person has signed in again. However many calls wait on it, there is one dialog. */
export function signInAgain(): Promise<void> {
  signingIn ??= ask<void>((done) => (
    <Dialog title="Your sign-in has ended" description="Nothing you typed is lost. Sign in to carry on.">
      <SignInForm onSignedIn={done} />
    </Dialog>
  )).finally(() => {
    signingIn = undefined;
  });
  return signingIn;
}
