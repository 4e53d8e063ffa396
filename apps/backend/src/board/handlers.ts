import { notFound } from '@ullage/contract/errors';
import type { Load } from '@ullage/contract/loads';
import { proposeRanking } from '@ullage/dispatch/board/rank-drivers';
import { proposeRisks } from '@ullage/dispatch/board/risks';
import { admitChange } from '@ullage/dispatch/change';
import { draftOf, openStatuses } from '@ullage/dispatch/life-cycle';
import type { Handlers } from '../call.ts';
import { findLoads } from '../loads/find.ts';
import { readLoad } from '../loads/read.ts';
import { readSchedule } from '../loads/schedule.ts';
import { mapPolitely } from '../operations/in-chunks.ts';

/** More open loads than this on one day are not all judged. */
const MOST_JUDGED = 10_000;

export const boardHandlers = {
  async rankDrivers({ id }, call) {
    const { db, catalog, caller } = call;
    const load = await readLoad(db, caller.organizationId, id);
    admitChange(load, { action: 'edit', version: load.version, load: draftOf(load) }, caller.role);
    const { needs, rank } = proposeRanking(load, catalog, Date.now());
    return { items: rank(await readSchedule(call, needs)) };
  },

  async listRisks({ day }, call) {
    const open = await findLoads(
      { day, status: openStatuses.join(), order: 'asc', limit: MOST_JUDGED },
      call,
    );
    const now = Date.now();
    const proposals = await mapPolitely(open.items, (text) =>
      proposeRisks(JSON.parse(text) as Load, call.catalog, now),
    );
    const needs = proposals.flatMap((proposal) => proposal.needs);
    const schedule = await readSchedule(call, needs);
    const judged = await mapPolitely(proposals, ({ judge }) => judge(schedule));
    return { items: judged.filter(({ risks }) => risks.length > 0) };
  },

  async getLastLoad({ id }, { db, catalog, caller }) {
    if (!catalog.sites.has(id)) throw notFound('site', 'id');
    // A cancelled load has no bookings.
    const last = await db
      .selectFrom('bookings')
      .select('load_id')
      .where('resource', '=', id)
      .orderBy('until', 'desc')
      .limit(1)
      .executeTakeFirst();
    return { load: last ? await readLoad(db, caller.organizationId, last.load_id) : null };
  },
} satisfies Handlers;
