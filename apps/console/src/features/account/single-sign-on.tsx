import { useQuery } from '@tanstack/react-query';
import { singleSignOn } from '@ullage/contract/accounts';
import type { ErrorCode } from '@ullage/contract/errors';
import { useEffect } from 'react';
import { Loading } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Doorway } from './doorway.tsx';
import { enter, sessionQuery } from './session.ts';

/** In place of a page to go on to: the work is waiting in another tab. */
const CLOSE = 'close';

const startAt = (query: Record<string, string>) => `${singleSignOn.start}?${new URLSearchParams(query)}`;

/** Over a page that holds work, it leaves for the issuer in a new tab. */
export function SingleSignOnLink({ overPage }: { overPage: boolean }) {
  const next = overPage ? CLOSE : location.pathname + location.search;
  return (
    <a className="button plain" href={startAt({ next })} target={overPage ? '_blank' : undefined}>
      Use single sign-on
    </a>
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
    if (next === CLOSE) window.close();
    else location.replace(ownPage(next));
  }, [failed, session, next]);

  if (!failed && !error) {
    if (next !== CLOSE || !session) return <Loading />;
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
