import { refusal, serviceFailure, type UllageError } from '@ullage/contract/errors';
import type { Confirmation } from '@ullage/contract/internal';
import type { Call } from '../call.ts';
import { isLate } from '../sendings.ts';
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

/** What was already written under a call's key, if anything. Refuses a key that was used for something else. */
export function earlierWrite(call: Call, known: Keyed | undefined): Keyed | undefined {
  if (!known || known.state === 'fenced') return undefined;
  if (known.fingerprint !== confirmationOf(call).fingerprint) throw keyReused();
  return known;
}

/** Kept when a caller is told "refused" or "not written", so that nothing sent before can make that untrue. */
export const fence = (key: string, { sent_at }: Call, known: Keyed | undefined): Keyed => ({
  key,
  state: 'fenced',
  fingerprint: '',
  answer: '',
  at: Math.max(sent_at, known?.at ?? 0),
});

/** Refuses a first write that is late, or behind a fence. */
export function refuseLate(call: Call, fenced: Keyed | undefined, now: number): void {
  if (!isLate(call, now) && call.sent_at > (fenced?.at ?? 0)) return;
  throw serviceFailure('timeout', { retryable: true, location: 'backend', hint: 'Nothing was written.' });
}
