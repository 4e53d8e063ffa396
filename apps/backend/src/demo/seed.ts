import type { Role } from '@ullage/contract/accounts';
import { addActor } from '../accounts/actors.ts';
import { createOrganization } from '../accounts/operator.ts';
import type { Backend } from '../backend.ts';
import type { Caller } from '../call.ts';
import { type LoadWrite, saveLoads } from '../loads/save.ts';
import { saveReadings } from '../tanks/readings.ts';
import { type Write, write } from '../write.ts';
import { addRecords, NAME, ZONE } from './company.ts';
import { playHistory } from './history.ts';
import { playFailures, playMessages } from './messages.ts';

/** The same company every time. */
function seededRandom(): () => number {
  let state = 20_270_608;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

async function addPerson({ trx, organizationId }: Write, role: Role, name: string): Promise<Caller> {
  const id = await addActor(trx, {
    organization_id: organizationId,
    kind: 'person',
    name,
    role,
    email: `${role}@example.com`,
    // No password matches this: the demo's people sign in by its buttons.
    password_hash: 'none',
  });
  return { organizationId, actor: { id, kind: 'person', name }, role, via: 'console' };
}

export async function seedDemo(backend: Backend): Promise<void> {
  const random = seededRandom();
  const id = await createOrganization(backend, NAME, ZONE);
  const stamp = (created_at: number) =>
    backend.store.db.updateTable('organizations').set({ created_at }).execute();
  // It counts as today's only once it is whole.
  await stamp(0);

  const { lives, readings, dispatcher } = await write(backend, id, async (open) => {
    const dispatcher = await addPerson(open, 'dispatcher', 'Dana Okafor');
    const supervisor = await addPerson(open, 'supervisor', 'Marta Lindgren');
    await addPerson(open, 'admin', 'Theo Brandt');
    await addRecords(open, random);
    return { dispatcher, ...playHistory(open, { dispatcher, supervisor }, random) };
  });
  await write(backend, id, (open) => saveReadings(open, readings));
  // The queue is oldest first, and should open on a message rather than on a short delivery.
  await playMessages(backend, dispatcher);
  for (let step = 0; lives.some((life) => life[step]); step++) {
    await write(backend, id, (open) =>
      saveLoads(
        open,
        lives.flatMap((life) => life[step] ?? []),
      ),
    );
  }
  const dispatches = lives.flat().filter(({ after }) => after.status === 'dispatched');
  await playFailures(backend, dispatches.at(-1) as LoadWrite);
  await stamp(Date.now());
}
