import { INVITATION_DAYS, type Invitation, type Person } from '@ullage/contract/accounts';
import { refusal } from '@ullage/contract/errors';
import { DAY } from '@ullage/dispatch/time';
import type { Handlers } from '../call.ts';
import { refuseStale } from '../stale.ts';
import type { Write } from '../write.ts';
import { type ActorRow, actorsOf, addActor, listActors, readActor, updateActor } from './actors.ts';
import { endCredentials, issueCredential } from './credentials.ts';

const personOf = ({
  id,
  name,
  email,
  role,
  disabled,
  password_hash,
  identity,
  version,
}: ActorRow): Person => ({
  id,
  name,
  email: email ?? '',
  role,
  disabled: Boolean(disabled),
  has_password: password_hash !== null,
  has_single_sign_on: identity !== null,
  version,
});

const signsInAsAdmin = (row: ActorRow) =>
  row.role === 'admin' && !row.disabled && (row.password_hash ?? row.identity) !== null;

/** Changes a person, unless that would leave no admin who can sign in. `field` takes the blame if so. */
async function changePerson(write: Write, before: ActorRow, changes: Partial<ActorRow>, field: string) {
  const after = await updateActor(write, before.id, changes);
  if (!signsInAsAdmin(before)) return after;
  const admins = await actorsOf(write.trx, write.organizationId, 'person')
    .where('role', '=', 'admin')
    .execute();
  if (admins.some(signsInAsAdmin)) return after;
  throw refusal('VALIDATION', `${before.name} is the only admin who can sign in. Make another one first.`, {
    field,
  });
}

async function invite({ trx, publish }: Write, row: ActorRow): Promise<Invitation> {
  publish('access');
  const token = await issueCredential(trx, 'invitation', row.id, INVITATION_DAYS * DAY);
  return { person: personOf(row), token };
}

export const peopleHandlers = {
  listPeople: (input, call) => listActors(call, 'person', input, personOf),

  invitePerson: (input, { write }) =>
    write(async (open) => {
      const id = await addActor(open.trx, { ...input, organization_id: open.organizationId, kind: 'person' });
      return invite(open, await readActor(open, 'person', id));
    }),

  updatePerson: ({ id, version, disabled, ...fields }, { write }) =>
    write(async (open) => {
      const before = await readActor(open, 'person', id);
      refuseStale('person', personOf(before), version);
      // Enabling them again must not bring back an old sign-in or link.
      if (disabled) await endCredentials(open.trx, id);
      const changes = { ...fields, disabled: Number(disabled ?? before.disabled) };
      return personOf(await changePerson(open, before, changes, disabled ? 'disabled' : 'role'));
    }),

  resetPassword: ({ id }, { write }) =>
    write(async (open) => {
      const before = await readActor(open, 'person', id);
      if (before.disabled)
        throw refusal('VALIDATION', `${before.name} is disabled. Enable them first.`, { field: 'id' });
      await endCredentials(open.trx, id);
      return invite(open, await changePerson(open, before, { password_hash: null, identity: null }, 'id'));
    }),
} satisfies Handlers;
