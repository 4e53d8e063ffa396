import type { Session } from '@ullage/contract/accounts';
import { SESSION_DAYS, SESSION_HEADER } from '@ullage/contract/internal';
import { DAY } from '@ullage/dispatch/time';
import type { OpenCall } from '../call.ts';
import { revisionOf } from '../events/next-changes.ts';
import { catalogAt } from '../records/catalog.ts';
import { authenticate, endSession, issueCredential } from './credentials.ts';

/** Signs a person in. The BFF turns the header into its cookie, and knows whether loads are enabled. */
export async function startSession(call: OpenCall, personId: string): Promise<Session> {
  const { backend, db, reply } = call;
  await endSession(db, call.credential);
  const credential = await issueCredential(db, 'session', personId, SESSION_DAYS * DAY);
  const { actor, role, organizationId, catalogRevision } = await authenticate(db, credential);
  const { organization } = await catalogAt(backend, db, organizationId, catalogRevision);
  reply.headers[SESSION_HEADER] = credential;
  reply.to = { organizationId, actor };
  const revision = await revisionOf(backend.store.db, organization.id);
  return { actor, role, organization, loads_enabled: true, revision };
}
