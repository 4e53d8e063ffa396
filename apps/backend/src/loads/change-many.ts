import { notFound, type RefusalKind, refusal, UllageError } from '@ullage/contract/errors';
import type { Load } from '@ullage/contract/loads';
import { claimsOf, type Schedule } from '@ullage/dispatch/schedule';
import type { Caller, Handlers } from '../call.ts';
import { attempt } from '../gated-writes/attempt.ts';
import { type Outcome, writeInChunks } from '../gated-writes/in-chunks.ts';
import { confirmationOf } from '../gated-writes/keys.ts';
import { mapPolitely } from '../politely.ts';
import type { Db } from '../store/tables.ts';
import type { Write } from '../write.ts';
import { accept } from './accept.ts';
import { proposeSent } from './change.ts';
import { readLoads } from './read.ts';
import { type LoadWrite, saveLoads } from './save.ts';

type Item = { id: string; change: unknown };

function refuseRepeats(changes: Item[]): void {
  const seen = new Set<string>();
  const index = changes.findIndex(({ id }) => seen.size === seen.add(id).size);
  if (index >= 0)
    throw refusal('VALIDATION', 'A load may be changed only once in a request.', {
      field: `changes[${index}].id`,
    });
}

async function proposeEach(
  caller: Caller,
  db: Db,
  from: Pick<Write, 'catalog' | 'now' | 'readSchedule'>,
  items: Item[],
  previewed: (number | undefined)[] = [],
) {
  const loads = await readLoads(
    db,
    caller.organizationId,
    items.map(({ id }) => id),
  );
  const proposals = items.map(({ id, change }, index) =>
    attempt(() => {
      const before = loads.get(id);
      if (!before) throw notFound('load', 'id');
      return { before, ...proposeSent(before, change, caller, from, previewed[index]) };
    }),
  );
  const needs = proposals.flatMap((proposal) => (proposal instanceof UllageError ? [] : proposal.needs));
  return { proposals, schedule: await from.readSchedule(needs) };
}

function reschedule(schedule: Schedule, before: Load, after: Load): void {
  schedule.remove(claimsOf(before));
  schedule.add(claimsOf(after));
}

export const bulkChangeHandlers = {
  async previewChanges({ changes }, call) {
    refuseRepeats(changes);
    const { proposals, schedule } = await proposeEach(
      call.caller,
      call.db,
      { ...call, now: Date.now() },
      changes,
    );
    const results = await mapPolitely(proposals, (proposal, index) => {
      if (proposal instanceof UllageError) {
        const { kind, field = '', message, hint, extra } = proposal.body;
        const error = { kind: kind as RefusalKind, rule: kind.toLowerCase(), field, message, hint, extra };
        // No load has version 0, so what was refused here cannot be made later without being seen.
        return { index, errors: [error], warnings: [], version: 0 };
      }
      const { errors, warnings, content } = proposal.judge(schedule);
      if (content) reschedule(schedule, proposal.before, content);
      return { index, errors, warnings, version: proposal.before.version };
    });
    return { results };
  },

  executeChanges: ({ changes }, call) =>
    writeInChunks(call, changes, async (write, items, offset) => {
      const { acknowledged, versions } = confirmationOf(call);
      const { proposals, schedule } = await proposeEach(
        call.caller,
        write.trx,
        write,
        items,
        versions.slice(offset),
      );
      const written: LoadWrite[] = [];
      const outcomes = proposals.map((proposal, index) =>
        attempt((): Outcome => {
          if (proposal instanceof UllageError) return proposal;
          const { before, change, judge } = proposal;
          const judgement = judge(schedule);
          const after = accept(judgement, acknowledged[offset + index]);
          reschedule(schedule, before, after);
          written.push({ before, after, change, acknowledged: judgement.warnings, caller: call.caller });
          return { list: 'changed', id: after.id, number: after.number };
        }),
      );
      await saveLoads(write, written);
      return outcomes;
    }),
} satisfies Handlers;
