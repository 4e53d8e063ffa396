import { UllageError } from '@ullage/contract/errors';
import { REPLAYED_HEADER } from '@ullage/contract/internal';
import { type Change, change as changeSchema, type Load } from '@ullage/contract/loads';
import { check } from '@ullage/contract/parse';
import type { Catalog } from '@ullage/dispatch/catalog';
import { admitChange, proposeChange } from '@ullage/dispatch/change';
import { diffLoads } from '@ullage/dispatch/diff';
import type { Proposal } from '@ullage/dispatch/judge';
import { type Call, type Caller, type Handlers, JsonText } from '../call.ts';
import { attempt } from '../gated-writes/attempt.ts';
import { confirmationOf, earlierWrite, fence, keepKeys, readKey, refuseLate } from '../gated-writes/keys.ts';
import type { Write } from '../write.ts';
import { accept } from './accept.ts';
import { readLoad } from './read.ts';
import { saveLoads } from './save.ts';

/** A change as it was sent, ready to judge. `previewed` is the version that its token is bound to. */
export function proposeSent(
  load: Load,
  sent: unknown,
  { actor, role }: Caller,
  { catalog, now }: { catalog: Catalog; now: number },
  previewed?: number,
): Proposal<Load> & { change?: Change } {
  const { value: change, errors } = check(changeSchema, sent);
  if (!change) return { needs: [], judge: () => ({ errors, warnings: [] }) };
  admitChange(load, change, role, previewed);
  return { ...proposeChange(load, change, actor.name, catalog, now), change };
}

/** A refusal by the rules is answered, not thrown, so that its fence is committed. */
async function execute(write: Write, call: Call, id: string, sent: unknown): Promise<JsonText | UllageError> {
  const { trx, organizationId, now } = write;
  const { caller } = call;
  const { key, fingerprint, acknowledged, versions } = confirmationOf(call);
  const known = await readKey(trx, organizationId, key);
  const earlier = earlierWrite(call, known);
  if (earlier) {
    call.reply.headers[REPLAYED_HEADER] = 'true';
    return new JsonText(earlier.answer);
  }
  const before = await readLoad(trx, organizationId, id);
  const { needs, judge, change } = proposeSent(before, sent, caller, write, versions[0]);
  const judgement = judge(await write.readSchedule(needs));
  const after = attempt(() => accept(judgement, acknowledged[0]));
  if (after instanceof UllageError) {
    keepKeys(write, [fence(key, call, known)]);
    return after;
  }
  refuseLate(call, known, now);
  const answer = JSON.stringify(after);
  await saveLoads(write, [{ before, after, change, acknowledged: judgement.warnings, caller, key }]);
  keepKeys(write, [{ key, state: 'written', fingerprint, answer, at: now }]);
  return new JsonText(answer);
}

export const changeHandlers = {
  async previewChange({ id, change }, call) {
    const { db, catalog, caller } = call;
    const load = await readLoad(db, caller.organizationId, id);
    const proposal = proposeSent(load, change, caller, { catalog, now: Date.now() });
    const { errors, warnings, content } = proposal.judge(await call.readSchedule(proposal.needs));
    return { errors, warnings, version: load.version, diff: content ? diffLoads(load, content) : [] };
  },

  async executeChange({ id, change }, call) {
    const answer = await call.write((write) => execute(write, call, id, change));
    if (answer instanceof UllageError) throw answer;
    return answer;
  },
} satisfies Handlers;
