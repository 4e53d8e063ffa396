import { serviceFailure, UllageError } from '@ullage/contract/errors';
import type { BackendCall } from '@ullage/contract/internal';
import { operations } from '@ullage/contract/operations';
import { parse } from '@ullage/contract/parse';
import { authenticate } from './accounts/credentials.ts';
import { requireRole } from './accounts/roles.ts';
import type { Backend } from './backend.ts';
import type { Call, OpenCall } from './call.ts';
import { handlers } from './handlers.ts';
import { catalogAt } from './records/catalog.ts';
import { isLate } from './sendings.ts';
import { isDatabaseFailure } from './store/connection.ts';
import { write } from './write.ts';

/** Authenticates the caller, checks role and input, and runs the operation's handler. */
export async function answer(
  backend: Backend,
  name: keyof typeof handlers,
  { input, ...sent }: BackendCall,
  reply: OpenCall['reply'],
): Promise<unknown> {
  const { role, effect, input: schema } = operations[name];
  // With no key to look under, nothing tells whether an earlier copy was written.
  if (effect === 'write' && isLate(sent, Date.now()))
    throw serviceFailure('uncertain_effect', {
      retryable: false,
      location: 'backend',
      hint: 'It came late. If this repeats, check the clocks of the servers.',
    });
  const handler = handlers[name] as (input: unknown, call: OpenCall | Call) => unknown;
  const { reader } = backend.store;
  const db = effect === 'read' || effect === 'check' ? reader : backend.store.db;
  const open: OpenCall = { ...sent, backend, db, reply };
  if (role === 'anyone') return handler(parse(schema, input), open);

  const { revision, catalogRevision, ...known } = await authenticate(reader, sent.credential);
  const caller = { ...known, via: sent.via, request_id: sent.request_id };
  reply.to = caller;
  requireRole(known.role, role);
  return backend.inTurn(caller, operations[name], async () => {
    const catalog = await catalogAt(backend, reader, known.organizationId, catalogRevision);
    return handler(parse(schema, input), {
      ...open,
      caller,
      revision,
      catalog,
      readSchedule: (needs) => backend.schedules.read(revision, needs, catalog),
      write: (work) => write(backend, known.organizationId, work),
    });
  });
}

/** Any failure in the one error shape, with nothing of an exception's text. */
export function asUllageError(cause: unknown): UllageError {
  if (cause instanceof UllageError) return cause;
  return isDatabaseFailure(cause)
    ? serviceFailure('dependency_failure', { retryable: true, location: 'database', cause })
    : serviceFailure('invalid_output', { retryable: false, location: 'backend', cause });
}
