import type { BulkResult, BulkVerdict } from '@ullage/contract/gate';
import type { Catalog } from '@ullage/dispatch/catalog';
import { type Judgement, proposeLoad } from '@ullage/dispatch/judge';
import type { LoadContent } from '@ullage/dispatch/render';
import { claimsOf, type Schedule } from '@ullage/dispatch/schedule';
import type { Call, Handlers } from '../call.ts';
import { attempt } from '../gated-writes/attempt.ts';
import { doneIn, type Outcome, writeInChunks } from '../gated-writes/in-chunks.ts';
import { confirmationOf, keyReused, readKey } from '../gated-writes/keys.ts';
import { mapPolitely } from '../politely.ts';
import { accept, numberedLoad, plannedLoad } from './accept.ts';
import { findExisting } from './existing.ts';
import { type LoadWrite, saveLoads } from './save.ts';

type ItemJudgement = Judgement<LoadContent> & { existing?: { id: string; number: string } };

function proposeItem(draft: unknown, catalog: Catalog, now: number, skipExisting: boolean | undefined) {
  const { needs, judge, read } = proposeLoad(draft, catalog, now);
  function judgeUnlessIn(schedule: Schedule): ItemJudgement {
    const { existing, errors } = findExisting(read.plan, schedule);
    if (existing && read.errors.length === 0) return { existing, errors: [], warnings: [] };
    const judgement = judge(schedule);
    return errors.length === 0 ? judgement : { errors: [...errors, ...judgement.errors], warnings: [] };
  }
  return { needs, judge: skipExisting ? judgeUnlessIn : (judge as typeof judgeUnlessIn) };
}

/** A load that is judged but not yet written goes by its index. A stored load's id has none. */
export const batchIndexOf = (id: string): number => (id.startsWith('#') ? Number(id.slice(1)) : -1);

/** Judges each draft after those before it. One that is undefined is passed over. */
export async function judgeMany(
  call: Call,
  drafts: unknown[],
  skipExisting: boolean | undefined,
  nameOf = (index: number) => `load ${index + 1} of this batch`,
): Promise<BulkVerdict['results']> {
  const { catalog, caller } = call;
  const now = Date.now();
  const proposals = await mapPolitely(drafts, (draft) =>
    draft === undefined ? undefined : proposeItem(draft, catalog, now, skipExisting),
  );
  const schedule = await call.readSchedule(proposals.flatMap((proposal) => proposal?.needs ?? []));
  return mapPolitely(proposals, (proposal, index) => {
    const { content, ...findings } = proposal?.judge(schedule) ?? { errors: [], warnings: [] };
    const number = nameOf(index);
    if (content) schedule.add(claimsOf(plannedLoad(`#${index}`, number, content, caller.actor.name, now)));
    return { index, ...findings };
  });
}

export const bulkCreateHandlers = {
  async validateLoads({ loads, skip_existing, idempotency_key }, call) {
    const known = await readKey(call.db, call.caller.organizationId, idempotency_key);
    const resumed = known && known.state !== 'fenced';
    if (resumed && known.fingerprint !== call.fingerprint) throw keyReused();
    // Items that an earlier attempt has settled are never judged against themselves.
    const done = resumed ? doneIn(JSON.parse(known.answer) as BulkResult) : 0;
    const left = loads.map((draft, index) => (index < done ? undefined : draft));
    return { results: await judgeMany(call, left, skip_existing) };
  },

  createLoads: ({ loads, skip_existing }, call) =>
    writeInChunks(call, loads, async (write, drafts, offset) => {
      const { catalog, now } = write;
      const { caller } = call;
      const { acknowledged } = confirmationOf(call);
      const proposals = drafts.map((draft) => proposeItem(draft, catalog, now, skip_existing));
      const schedule = await write.readSchedule(proposals.flatMap(({ needs }) => needs));
      const written: LoadWrite[] = [];

      const outcomes = proposals.map(({ judge }, index) =>
        attempt((): Outcome => {
          const judgement = judge(schedule);
          if (judgement.existing) return { list: 'existing', ...judgement.existing };
          const after = numberedLoad(
            write,
            accept(judgement, acknowledged[offset + index]),
            caller.actor.name,
          );
          schedule.add(claimsOf(after));
          written.push({ after, acknowledged: judgement.warnings, caller });
          return { list: 'created', id: after.id, number: after.number };
        }),
      );
      await saveLoads(write, written);
      return outcomes;
    }),
} satisfies Handlers;
