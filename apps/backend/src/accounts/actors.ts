import type { Role } from '@ullage/contract/accounts';
import { notFound, refusal } from '@ullage/contract/errors';
import type { Page } from '@ullage/contract/fields';
import type { ParsedInput } from '@ullage/contract/operations';
import { fold } from '@ullage/dispatch/words';
import { sql } from 'kysely';
import type { Call } from '../call.ts';
import { pageOf, readCursor } from '../paging.ts';
import { newId } from '../store/ids.ts';
import type { Db, Tables } from '../store/tables.ts';
import type { Write } from '../write.ts';
import { issueCredential } from './credentials.ts';

export type ActorRow = Tables['actors'];

type NewActor = Pick<ActorRow, 'organization_id' | 'kind' | 'name' | 'role'> &
  Partial<Pick<ActorRow, 'email' | 'password_hash'>>;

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
export async function addKey({ trx, organizationId, publish }: Write, name: string, role: Role) {
  const id = await addActor(trx, { organization_id: organizationId, kind: 'key', name, role });
  publish('access');
  return { id, key: await issueCredential(trx, 'key', id) };
}

export const actorsOf = (db: Db, organizationId: string, kind: ActorRow['kind']) =>
  db.selectFrom('actors').selectAll().where('organization_id', '=', organizationId).where('kind', '=', kind);

export const readActor = (
  { trx, organizationId }: Write,
  kind: ActorRow['kind'],
  id: string,
): Promise<ActorRow> =>
  actorsOf(trx, organizationId, kind)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(kind, 'id'));

/** Open event streams are checked again on `access`, so they end with the credential. */
export function updateActor(
  { trx, publish }: Write,
  id: string,
  changes: Partial<ActorRow>,
): Promise<ActorRow> {
  publish('access');
  return trx
    .updateTable('actors')
    .set({ ...changes, version: sql`version + 1` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function listActors<Item>(
  { db, caller }: Call,
  kind: ActorRow['kind'],
  { q = '', limit, cursor }: ParsedInput<'listPeople'>,
  itemOf: (row: ActorRow) => Item,
): Promise<Page<Item>> {
  const [after = ''] = readCursor(cursor, 'text') ?? [];
  const rows = await actorsOf(db, caller.organizationId, kind)
    .where('id', '>', after)
    .orderBy('id')
    .execute();
  const found = rows.filter(({ name, email }) => fold(`${name} ${email ?? ''}`).includes(fold(q)));
  return pageOf(found, limit, ({ id }) => [id], itemOf);
}
