import type { Role } from '@ullage/contract/accounts';
import { refusal } from '@ullage/contract/errors';
import { newId } from '../store/ids.ts';
import type { Db, Tables } from '../store/tables.ts';
import { issueCredential } from './credentials.ts';

type NewActor = Pick<Tables['actors'], 'organization_id' | 'kind' | 'name' | 'role'> &
  Partial<Pick<Tables['actors'], 'email' | 'password_hash'>>;

export async function addActor(
  db: Db,
  { email = null, password_hash = null, ...actor }: NewActor,
): Promise<string> {
  const added = await db
    .insertInto('actors')
    .values({ ...actor, id: newId(), email, password_hash, disabled: 0, version: 1, created_at: Date.now() })
    .onConflict((on) => on.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) throw refusal('VALIDATION', `${email} already has an account.`, { field: 'email' });
  return added.id;
}

/** The key is answered once. Only its hash is kept. */
export async function addKey(trx: Db, organization_id: string, name: string, role: Role) {
  const id = await addActor(trx, { organization_id, kind: 'key', name, role });
  return { id, key: await issueCredential(trx, 'key', id) };
}
