// What the operator does from the command line, with the store and no credential.
import { randomBytes } from 'node:crypto';
import type { Role } from '@ullage/contract/accounts';
import { refusal } from '@ullage/contract/errors';
import { DAY } from '@ullage/dispatch/time';
import { sql } from 'kysely';
import type { Backend } from '../backend.ts';
import { write } from '../write.ts';
import { addActor, addKey } from './actors.ts';
import { endCredentials, issueCredential } from './credentials.ts';
import { addOrganization, findOrganization } from './organizations.ts';
import { hashPassword } from './passwords.ts';

async function idOf({ store }: Backend, organization: string): Promise<string> {
  const id = await findOrganization(store.db, organization);
  if (id) return id;
  throw refusal('REF_NOT_FOUND', `No organization is named ${organization}.`, {
    hint: 'Make it with `ullage org create`, or check --data and DATABASE_URL.',
  });
}

export const createOrganization = ({ store }: Backend, name: string, timezone: string): Promise<string> =>
  store.db.transaction().execute((trx) => addOrganization(trx, name, timezone));

export async function createKey(
  backend: Backend,
  organization: string,
  role: Role,
  name: string,
): Promise<string> {
  const { key } = await write(backend, await idOf(backend, organization), (open) => addKey(open, name, role));
  return key;
}

/** Answers a generated password. Someone who is already there gets it, and the role, in place of their own. */
export async function createUser(
  backend: Backend,
  organization: string,
  { email, role, name }: { email: string; role: Role; name?: string },
): Promise<string> {
  const password = randomBytes(12).toString('hex');
  const password_hash = await hashPassword(password);
  await write(backend, await idOf(backend, organization), async ({ trx, organizationId, publish }) => {
    publish('access');
    const known = await trx
      .updateTable('actors')
      .set({ name, role, password_hash, disabled: 0, version: sql`version + 1` })
      .where('email', '=', email)
      .where('organization_id', '=', organizationId)
      .returning('id')
      .executeTakeFirst();
    if (known) await endCredentials(trx, known.id);
    else
      await addActor(trx, {
        organization_id: organizationId,
        kind: 'person',
        name: name ?? email,
        email,
        role,
        password_hash,
      });
  });
  return password;
}

/** The token of the link that makes the first admin, while there is nobody who could sign in. */
export async function setupToken({ store: { db } }: Backend): Promise<string | undefined> {
  const anyone = await db
    .selectFrom('actors')
    .select('id')
    .where('kind', '=', 'person')
    .limit(1)
    .executeTakeFirst();
  return anyone ? undefined : issueCredential(db, 'setup', null, DAY);
}
