import { refusal } from '@ullage/contract/errors';
import type { Handlers, OpenCall } from '../call.ts';
import { write } from '../write.ts';
import { actorsOf, updateActor } from './actors.ts';
import { authenticate, endCredentials, hashOf, redeemCredential } from './credentials.ts';
import { hashChosen, passwordMatches } from './passwords.ts';
import { startSession } from './sessions.ts';

const deadLink = () =>
  refusal('AUTH_REQUIRED', 'This link has been used, or is too old.', {
    hint: 'Ask an admin for a new one.',
  });

export const passwordHandlers = {
  async acceptInvitation({ token, password }, call: OpenCall) {
    // Looked up first, so that a guessed token costs no hashing.
    const invited = await call.db
      .selectFrom('credentials')
      .innerJoin('actors', 'actors.id', 'actor_id')
      .select(['actors.id', 'actors.organization_id'])
      .where('hash', '=', hashOf(token))
      .executeTakeFirst();
    if (!invited) throw deadLink();
    const password_hash = await hashChosen(password);
    await write(call.backend, invited.organization_id, async (open) => {
      if (!(await redeemCredential(open.trx, 'invitation', token))) throw deadLink();
      await updateActor(open, invited.id, { password_hash });
    });
    return startSession(call, invited.id);
  },

  async changePassword({ current_password, password }, { db, caller, credential, write }) {
    const { organizationId, actor } = caller;
    const person = await actorsOf(db, organizationId, 'person').where('id', '=', actor.id).executeTakeFirst();
    if (!(await passwordMatches(current_password, person?.password_hash)))
      throw refusal('VALIDATION', 'That is not your current password.', { field: 'current_password' });
    const password_hash = await hashChosen(password);
    await write(async (open) => {
      // An admin's reset during the hashing must win.
      await authenticate(open.trx, credential);
      await endCredentials(open.trx, actor.id, credential);
      await updateActor(open, actor.id, { password_hash });
    });
  },
} satisfies Handlers;
