import { refusal } from '@ullage/contract/errors';
import type { Handlers, OpenCall } from '../call.ts';
import { addActor } from './actors.ts';
import { endSession, redeemCredential } from './credentials.ts';
import { keyHandlers } from './keys.ts';
import { addOrganization, changeOrganization, findOrganization } from './organizations.ts';
import { passwordHandlers } from './own-password.ts';
import { hashChosen, passwordMatches } from './passwords.ts';
import { peopleHandlers } from './people.ts';
import { startSession } from './sessions.ts';

const people = ({ db }: OpenCall) =>
  db
    .selectFrom('actors')
    .select(['id', 'password_hash'])
    .where('kind', '=', 'person')
    .where('disabled', '=', 0);

export const accountHandlers = {
  async getHealth(_, { backend, db }: OpenCall) {
    await db.selectFrom('migrations').select('name').limit(1).execute();
    return { status: 'ok' as const, demo: backend.demo, single_sign_on: false };
  },

  getSession: (_, { revision, caller: { actor, role }, catalog: { organization } }) => ({
    actor,
    role,
    organization,
    loads_enabled: true,
    revision,
  }),

  async signIn({ email, password }, call: OpenCall) {
    const person = await people(call).where('email', '=', email).executeTakeFirst();
    if ((await passwordMatches(password, person?.password_hash)) && person)
      return startSession(call, person.id);
    throw refusal('AUTH_REQUIRED', 'The email or the password is wrong.', {
      hint: 'An admin can reset your password.',
    });
  },

  async signInToDemo({ role }, call: OpenCall) {
    const person =
      call.backend.demo && (await people(call).where('role', '=', role).orderBy('id').executeTakeFirst());
    if (person) return startSession(call, person.id);
    throw refusal('AUTH_REQUIRED', 'Only the demo has one-click sign-in.', {
      hint: 'Sign in with a password.',
    });
  },

  async setUp({ token, organization, timezone, name, email, password }, call: OpenCall) {
    const password_hash = await hashChosen(password);
    const admin = await call.db.transaction().execute(async (trx) => {
      if (
        !(await redeemCredential(trx, 'setup', token)) ||
        (await people({ ...call, db: trx }).executeTakeFirst())
      ) {
        throw refusal('AUTH_REQUIRED', 'This link has been used, or is too old.', {
          hint: 'Sign in, or start Ullage again for a new link.',
        });
      }
      await trx.deleteFrom('credentials').where('purpose', '=', 'setup').execute();
      const organization_id =
        (await findOrganization(trx, organization)) ?? (await addOrganization(trx, organization, timezone));
      return addActor(trx, { organization_id, kind: 'person', name, email, role: 'admin', password_hash });
    });
    return startSession(call, admin);
  },

  signOut: (_, { write, credential }) =>
    write(async ({ trx, publish }) => {
      await endSession(trx, credential);
      publish('access');
    }),

  updateOrganization: (input, { write }) => write((open) => changeOrganization(open, input)),

  ...passwordHandlers,
  ...peopleHandlers,
  ...keyHandlers,
} satisfies Handlers;
