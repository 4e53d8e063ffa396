import { useQuery } from '@tanstack/react-query';
import { singleSignOn } from '@ullage/contract/accounts';
import type { ErrorCode } from '@ullage/contract/errors';
import { useEffect } from 'react';
import { Loading } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Doorway } from './doorway.tsx';
import { enter, healthQuery, sessionQuery } from './session.ts';

/** In place of a page to go on to: the work is waiting in another tab. */
export const OTHER_TAB = 'close';

const startAt = (query: Record<string, string>) => `${singleSignOn.start}?${new URLSearchParams(query)}`;

/** Shown only where there is an issuer. Over a page that holds work, it leaves for it in a new tab. */
export function SingleSignOnLink({ next }: { next: string }) {
  if (!useQuery(healthQuery).data?.single_sign_on) return null;
  return (
    <>
      <p className="divider">or</p>
      <a className="button plain" href={startAt({ next })} target={next === OTHER_TAB ? '_blank' : undefined}>
        Use single sign-on
      </a>
    </>
  );
}

const unfinished = ['The sign-in was not finished.', 'It was cancelled, or took too long.'];
const failures: Partial<Record<ErrorCode, string[]>> = {
  forbidden: [
    'That account has no access to Ullage.',
    'Ask an admin to invite your email address, or use another account. The address must be verified.',
  ],
  dependency_failure: ['Single sign-on is not available.', 'Try again shortly, or use a password.'],
  invalid_configuration: [
    'Single sign-on is not set up correctly.',
    'Whoever runs this server can find the reason in its log.',
  ],
};

/** Anyone can put an address in a link, so only a path of ours is followed. */
const ownPage = (next: string) => location.origin + (next.startsWith('/') ? next : '/');

/** Where the way through the issuer ends. */
export function SignedInPage() {
  const { next = '/', failed } = Object.fromEntries(new URLSearchParams(location.search));
  const { data: session, error } = useQuery(sessionQuery);
  useEffect(() => {
    if (failed || !session) return;
    enter(session);
    if (next === OTHER_TAB) window.close();
    else location.replace(ownPage(next));
  }, [failed, session, next]);

  if (!failed && !error) {
    if (next !== OTHER_TAB || !session) return <Loading />;
    return <Doorway title="You are signed in">Close this tab, and carry on in the other.</Doorway>;
  }
  const [title = '', advice] = Object.entries(failures).find(([code]) => code === failed)?.[1] ?? unfinished;
  return (
    <Doorway title="Ullage" lead="Bulk fuel dispatch">
      <div className="stack">
        <Notice tone="danger" title={title}>
          <p>{advice}</p>
        </Notice>
        <a className="button primary" href={startAt({ next, again: '' })}>
          Try again
        </a>
        <a className="button plain" href={ownPage(next)}>
          Use a password
        </a>
      </div>
    </Doorway>
  );
}
