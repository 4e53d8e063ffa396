import type { ApiKey } from '@ullage/contract/accounts';
import type { Handlers } from '../call.ts';
import { type ActorRow, addKey, listActors, readActor, updateActor } from './actors.ts';
import { endCredentials } from './credentials.ts';

const keyOf = ({ id, name, role, disabled, created_at }: ActorRow): ApiKey => ({
  id,
  name,
  role,
  revoked: Boolean(disabled),
  created_at: new Date(created_at).toISOString(),
});

export const keyHandlers = {
  listKeys: (input, call) => listActors(call, 'key', input, keyOf),

  createKey: ({ name, role }, { write }) =>
    write(async (open) => {
      const { id, key } = await addKey(open, name, role);
      return { ...keyOf(await readActor(open, 'key', id)), key };
    }),

  revokeKey: ({ id }, { write }) =>
    write(async (open) => {
      await readActor(open, 'key', id);
      await endCredentials(open.trx, id);
      return keyOf(await updateActor(open, id, { disabled: 1 }));
    }),
} satisfies Handlers;
