import { refusal, serviceFailure, type UllageError } from '@ullage/contract/errors';
import { type Confirmation, WRITE_DEADLINE_MS } from '@ullage/contract/internal';
import type { Call } from '../call.ts';
import type { Db, Tables } from '../store/tables.ts';
import type { Write } from '../write.ts';

/** What is kept under an idempotency key. */
export type Keyed = Omit<Tables['operations'], 'organization_id'>;

export async function readKeys(db: Db, organizationId: string, keys: string[]): Promise<Map<string, Keyed>> {
  const rows = await db
    .selectFrom('operations')
    .select(['key', 'state', 'fingerprint', 'answer', 'at'])
    .where('organization_id', '=', organizationId)
    .where('key', 'in', keys)
    .execute();
  return new Map(rows.map((row) => [row.key, row]));
}

export const readKey = async (
  db: Db,
  organizationId: string,
  key: string | undefined,
): Promise<Keyed | undefined> =>
  key === undefined ? undefined : (await readKeys(db, organizationId, [key])).get(key);

export function keepKeys({ store, organizationId, atCommit }: Write, keyed: Keyed[]): void {
  const rows = keyed.map((row) => ({ ...row, organization_id: organizationId }));
  atCommit(...store.inserts('operations', rows, ['organization_id', 'key']));
}

export const keyReused = (): UllageError =>
  refusal('KEY_REUSED', 'This idempotency key was already used for something else.', {
    field: 'idempotency_key',
    hint: 'GET /api/operations/{key} shows what it wrote. Use a new key for a new write.',
  });

export function confirmationOf({ confirmation }: Call): Confirmation {
  if (confirmation) return confirmation;
  throw refusal('TOKEN_EXPIRED', 'The confirm token is unknown or expired.', { field: 'confirm_token' });
}

/**
 * What was already written under a call's key, if anything. Refuses a key that was used for something else, and
 * a write that comes too late: past its deadline, or after someone was told that it was not written.
 */
export function earlierWrite(call: Call, known: Keyed | undefined, now: number): Keyed | undefined {
  if (known && known.state !== 'fenced') {
    if (known.fingerprint !== confirmationOf(call).fingerprint) throw keyReused();
    return known;
  }
  if (now > call.sent_at + WRITE_DEADLINE_MS || (known && call.sent_at <= known.at)) {
    throw serviceFailure('timeout', { retryable: true, location: 'backend', hint: 'Nothing was written.' });
  }
  return undefined;
}
