import type { UllageError } from '@ullage/contract/errors';
import { REPLAYED_HEADER } from '@ullage/contract/internal';
import type { Load } from '@ullage/contract/loads';
import { proposeLoad } from '@ullage/dispatch/judge';
import { claimsOf } from '@ullage/dispatch/schedule';
import { type Call, type Handlers, JsonText } from '../call.ts';
import { attempt } from '../gated-writes/attempt.ts';
import {
  confirmationOf,
  earlierWrite,
  fence,
  type Keyed,
  keepKeys,
  keyReused,
  readKey,
  readKeys,
  refuseLate,
} from '../gated-writes/keys.ts';
import { sharingCommits } from '../gated-writes/sharing-commits.ts';
import type { Write } from '../write.ts';
import { accept, numberedLoad } from './accept.ts';
import { type LoadWrite, saveLoads } from './save.ts';

interface Creation {
  call: Call;
  draft: unknown;
}

async function createEach(write: Write, creations: Creation[]): Promise<(JsonText | UllageError)[]> {
  const { trx, catalog, organizationId, now } = write;
  const known = await readKeys(
    trx,
    organizationId,
    creations.map(({ call }) => confirmationOf(call).key),
  );
  const proposed = creations.map(({ call, draft }) => ({ call, proposal: proposeLoad(draft, catalog, now) }));
  const schedule = await write.readSchedule(proposed.flatMap(({ proposal }) => proposal.needs));
  const written: LoadWrite[] = [];
  const kept = new Map<string, Keyed>();
  const latest = (key: string) => kept.get(key) ?? known.get(key);

  const answers = proposed.map(({ call, proposal }) =>
    attempt(() => {
      const { key, fingerprint, acknowledged } = confirmationOf(call);
      const before = latest(key);
      const earlier = earlierWrite(call, before);
      if (earlier) {
        call.reply.headers[REPLAYED_HEADER] = 'true';
        return new JsonText(earlier.answer);
      }
      // It stays, unless the load is accepted.
      kept.set(key, fence(key, call, before));
      const judgement = proposal.judge(schedule);
      const content = accept(judgement, acknowledged[0]);
      refuseLate(call, before, now);
      const after = numberedLoad(write, content, call.caller.actor.name);
      const answer = JSON.stringify(after);
      schedule.add(claimsOf(after));
      kept.set(key, { key, state: 'written', fingerprint, answer, at: now });
      written.push({ after, acknowledged: judgement.warnings, caller: call.caller, key });
      return new JsonText(answer);
    }),
  );
  await saveLoads(write, written);
  keepKeys(write, [...kept.values()]);
  return answers;
}

const create = sharingCommits(createEach);

export const createHandlers = {
  async validateLoad({ load, idempotency_key }, call) {
    const { db, catalog, caller } = call;
    const known = await readKey(db, caller.organizationId, idempotency_key);
    if (known && known.state !== 'fenced') {
      const answer: Load = JSON.parse(known.answer);
      if (answer.version !== 1) throw keyReused();
      return { errors: [], warnings: [], already_created: answer };
    }
    const proposal = proposeLoad(load, catalog, Date.now());
    const { errors, warnings } = proposal.judge(await call.readSchedule(proposal.needs));
    return { errors, warnings };
  },

  createLoad: ({ load }, call) => create({ call, draft: load }),
} satisfies Handlers;
