import { useQuery } from '@tanstack/react-query';
import { singleSignOn } from '@ullage/contract/accounts';
import { useLocation } from 'wouter';
import { failureOf, recoveryFor } from '../api/recovery.ts';
import { Doorway } from '../features/account/doorway.tsx';
import { sessionQuery } from '../features/account/session.ts';
import { SetupPage } from '../features/account/setup-page.tsx';
import { SignInForm } from '../features/account/sign-in-form.tsx';
import { SignedInPage } from '../features/account/single-sign-on.tsx';
import { WelcomePage } from '../features/account/welcome-page.tsx';
import { FailureNotice } from '../ui/failure-notice.tsx';
import { Loading } from '../ui/loaded.tsx';
import { Shell } from './shell.tsx';

export function App() {
  const session = useQuery(sessionQuery);
  const [path] = useLocation();
  if (path === '/setup') return <SetupPage />;
  if (path === '/welcome') return <WelcomePage />;
  if (path === singleSignOn.end) return <SignedInPage />;
  if (session.data) return <Shell />;
  if (!session.error) return <Loading />;

  const failure = failureOf(session.error);
  return (
    <Doorway title="Ullage" lead="Bulk fuel dispatch">
      {recoveryFor(failure) === 'sign_in' ? (
        <SignInForm />
      ) : (
        <FailureNotice failure={failure} onRetry={session.refetch} />
      )}
    </Doorway>
  );
}
