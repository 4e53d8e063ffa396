import { refusal } from '@ullage/contract/errors';
import type { Identity, VouchCall } from '@ullage/contract/internal';
import type { Backend } from '../backend.ts';
import { write } from '../write.ts';
import { readActor, updateActor } from './actors.ts';
import { hashOf } from './credentials.ts';

const notInvited = () =>
  refusal('FORBIDDEN', 'That account has no access to Ullage.', {
    hint: 'Ask an admin to invite your email address. If they have, sign in to the console once with single sign-on.',
  });

/** A verified address finds the person the first time. After that only the subject does, since an address can pass to someone else. */
async function personBehind(backend: Backend, { issuer, subject, email = '' }: Identity): Promise<string> {
  const identity = `${hashOf(issuer)} ${hashOf(subject)}`;
  const people = backend.store.db.selectFrom('actors').select(['id', 'organization_id', 'disabled']);
  const known = await people.where('identity', '=', identity).executeTakeFirst();
  const person = known ?? (await people.where('email', '=', email).executeTakeFirst());
  if (!person || person.disabled) throw notInvited();
  if (known) return known.id;

  await write(backend, person.organization_id, async (open) => {
    const { identity: held } = await readActor(open, 'person', person.id);
    if (held !== identity && held?.startsWith(hashOf(issuer))) throw notInvited();
    await updateActor(open, person.id, { identity });
  });
  return person.id;
}

/** Makes a credential that person's, or lengthens its life. From then on it is checked like any sign-in. */
export async function acceptVouch(backend: Backend, call: VouchCall): Promise<void> {
  const { credential, expires_at } = call;
  const actor_id = await personBehind(backend, call.identity);
  await backend.store.db
    .insertInto('credentials')
    .values({ hash: hashOf(credential), purpose: 'session', actor_id, expires_at })
    .onConflict((on) =>
      on.column('hash').doUpdateSet({ expires_at }).where('credentials.expires_at', '<', expires_at),
    )
    .execute();
}
