import type { LoadRisks } from '@ullage/contract/board';
import type { Load } from '@ullage/contract/loads';
import { proposeRisks } from '@ullage/dispatch/board/risks';
import { openStatuses } from '@ullage/dispatch/life-cycle';
import { LRUCache } from 'lru-cache';
import type { Call } from '../call.ts';
import { findLoads } from '../loads/find.ts';
import { mapPolitely } from '../politely.ts';

/** More open loads than this on one day are not all judged. */
const MOST_JUDGED = 10_000;

async function judgeDay(day: string, call: Call): Promise<{ items: LoadRisks[] }> {
  const open = await findLoads({ day, status: openStatuses.join(), order: 'asc', limit: MOST_JUDGED }, call);
  const now = Date.now();
  const proposals = await mapPolitely(open.items, (text) =>
    proposeRisks(JSON.parse(text) as Load, call.catalog, now),
  );
  const needs = proposals.flatMap((proposal) => proposal.needs);
  const schedule = await call.readSchedule(needs);
  const judged = await mapPolitely(proposals, ({ judge }) => judge(schedule));
  return { items: judged.filter(({ risks }) => risks.length > 0) };
}

const answers = new LRUCache<string, { items: LoadRisks[] }, { day: string; call: Call }>({
  max: 100,
  ttl: 30_000,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: { day, call } }) => judgeDay(day, call),
});

/** Every open board asks after each change, so a day is judged once for all of them. */
export const risksOf = (day: string, call: Call): Promise<{ items: LoadRisks[] }> =>
  answers.forceFetch(`${call.caller.organizationId} ${call.revision} ${day}`, { context: { day, call } });
