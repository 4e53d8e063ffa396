import { hash, randomBytes } from 'node:crypto';
import { signInRequired } from '@ullage/contract/errors';
import type { Caller } from '../call.ts';
import { prepared } from '../store/prepared.ts';
import type { Db, Tables } from '../store/tables.ts';

type Purpose = Tables['credentials']['purpose'];

/** A credential is 256 random bits, so a quick hash is enough to make a stolen table useless. */
export const hashOf = (credential: string): string => hash('sha256', credential, 'base64url');

export async function issueCredential(
  db: Db,
  purpose: Purpose,
  actorId: string | null,
  lifetime?: number,
): Promise<string> {
  const credential = (purpose === 'key' ? 'ull_' : '') + randomBytes(32).toString('base64url');
  const expires_at = lifetime ? Date.now() + lifetime : null;
  await db
    .insertInto('credentials')
    .values({ hash: hashOf(credential), purpose, actor_id: actorId, expires_at })
    .execute();
  return credential;
}

/** Ends every sign-in, link and key of an actor, but for the one that is `spared`. */
export async function endCredentials(db: Db, actorId: string, spared = ''): Promise<void> {
  await db
    .deleteFrom('credentials')
    .where('actor_id', '=', actorId)
    .where('hash', '!=', hashOf(spared))
    .execute();
}

export async function endSession(db: Db, credential = ''): Promise<void> {
  await db
    .deleteFrom('credentials')
    .where('hash', '=', hashOf(credential))
    .where('purpose', '=', 'session')
    .execute();
}

/** Uses up a one-time credential. Undefined if it is unknown, used or lapsed. */
export const redeemCredential = (db: Db, purpose: Purpose, credential: string) =>
  db
    .deleteFrom('credentials')
    .where('hash', '=', hashOf(credential))
    .where('purpose', '=', purpose)
    .where('expires_at', '>', Date.now())
    .returning('actor_id')
    .executeTakeFirst();

const holderOf = prepared((db, hash: string) =>
  db
    .selectFrom('credentials')
    .innerJoin('actors', 'actors.id', 'actor_id')
    .innerJoin('organizations', 'organizations.id', 'organization_id')
    .select([
      'actors.id',
      'kind',
      'actors.name',
      'role',
      'disabled',
      'purpose',
      'expires_at',
      'organization_id',
      'revision',
      'catalog_revision',
    ])
    .where('hash', '=', hash),
);

/** Read on every call, so that a revocation takes effect at once. The same query tells if what is held in memory is current. */
export async function authenticate(
  db: Db,
  credential: string | undefined,
): Promise<Omit<Caller, 'via'> & { revision: number; catalogRevision: number }> {
  const [found] = (await db.executeQuery(holderOf(db, hashOf(credential ?? '')))).rows;
  if (
    !found ||
    found.disabled ||
    found.purpose === 'invitation' ||
    (found.expires_at ?? Infinity) <= Date.now()
  ) {
    throw signInRequired();
  }
  const { id, kind, name, role, organization_id, revision, catalog_revision } = found;
  return {
    organizationId: organization_id,
    actor: { id, kind, name },
    role,
    revision,
    catalogRevision: catalog_revision,
  };
}
