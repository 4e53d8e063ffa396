import { notFound } from '@ullage/contract/errors';
import { proposeRanking } from '@ullage/dispatch/board/rank-drivers';
import { admitChange } from '@ullage/dispatch/change';
import { draftOf } from '@ullage/dispatch/life-cycle';
import type { Handlers } from '../call.ts';
import { readLoad } from '../loads/read.ts';
import { risksOf } from './risks.ts';

export const boardHandlers = {
  async rankDrivers({ id }, call) {
    const { db, catalog, caller } = call;
    const load = await readLoad(db, caller.organizationId, id);
    admitChange(load, { action: 'edit', version: load.version, load: draftOf(load) }, caller.role);
    const { needs, rank } = proposeRanking(load, catalog, Date.now());
    return { items: rank(await call.readSchedule(needs)) };
  },

  listRisks: ({ day }, call) => risksOf(day, call),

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
