import { queryOptions, useQuery } from '@tanstack/react-query';
import { type Role, roleAllows, type Session } from '@ullage/contract/accounts';
import { client } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';

/** Also tells which ways of signing in there are. */
export const healthQuery = queryOptions({ queryKey: ['health'], queryFn: () => client.getHealth({}) });

export const sessionQuery = queryOptions({
  queryKey: ['session', 'access', 'records'],
  queryFn: () => client.getSession({}),
  staleTime: 60_000,
  // Asking again while signed out would take the sign-in form, and what is typed in it, off the screen.
  refetchOnWindowFocus: ({ state }) => state.data !== undefined,
  refetchOnReconnect: ({ state }) => state.data !== undefined,
});

/** Who is signed in. The shell renders nothing until that is known. */
export const useSession = (): Session => useQuery({ ...sessionQuery, refetchOnMount: false }).data as Session;

/** Why this person may not do what needs that role, or undefined if they may. For `disabledBecause`. */
export function roleBlock({ role }: Session, needed: Role): string | undefined {
  if (roleAllows(role, needed)) return undefined;
  return `This needs the ${needed} role, and yours is ${role}. An admin can change that.`;
}

/** The same for writing loads, which can also be switched off for a whole organization. */
export const loadBlock = (session: Session, needed: Role = 'dispatcher'): string | undefined =>
  session.loads_enabled
    ? roleBlock(session, needed)
    : 'Writing loads is not enabled for this account. Whoever runs this server can enable it.';

const signedInAs = () => queryClient.getQueryData(sessionQuery.queryKey)?.actor.id;

// Tabs share one cookie. Loading a page afresh leaves nothing of the last person in its memory.
const otherTabs = new BroadcastChannel('ullage-session');
otherTabs.onmessage = ({ data: actorId }) => {
  if (signedInAs() && actorId !== signedInAs()) location.assign('/');
};

/** Calls back when this same person signs in again in another tab, until the function that it answers is called. */
export function onSignInElsewhere(callback: () => void): () => void {
  const listener = ({ data: actorId }: MessageEvent) => actorId === signedInAs() && callback();
  otherTabs.addEventListener('message', listener);
  return () => otherTabs.removeEventListener('message', listener);
}

/** Takes up a new sign-in. False if it is someone else's, in which case the page is starting over. */
export function enter(session: Session): boolean {
  otherTabs.postMessage(session.actor.id);
  const samePerson = (signedInAs() ?? session.actor.id) === session.actor.id;
  if (samePerson) queryClient.setQueryData(sessionQuery.queryKey, session);
  else location.assign('/');
  return samePerson;
}

export function leave(): void {
  otherTabs.postMessage(null);
  location.assign('/');
}
