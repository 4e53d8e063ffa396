import type { Load } from '@ullage/contract/loads';
import { DAY } from '@ullage/dispatch/time';
import { tripSheetOf } from '@ullage/dispatch/trip-sheet';
import type { Call, Handlers } from '../call.ts';
import { readLoad } from './read.ts';

/** Beyond this, what a trailer last held counts as unknown. */
const LOOK_BACK = 14 * DAY;
const MOST_TRIPS = 40;

/** The trailer's loads around this one. Windows do not give the order of trips, so later ones are read too. */
async function onSameTrailer({ db, caller }: Call, { trailer_id, assignments }: Load): Promise<Load[]> {
  if (!trailer_id) return [];
  const opens = Date.parse(assignments[0]?.window_start ?? '');
  const rows = await db
    .selectFrom('loads')
    .select('document')
    .where('organization_id', '=', caller.organizationId)
    .where('starts_at', '>', opens - LOOK_BACK)
    .where('starts_at', '<', opens + DAY)
    .where('document', 'like', `%"trailer_id":"${trailer_id}"%`)
    .orderBy('starts_at', 'desc')
    .limit(MOST_TRIPS)
    .execute();
  return rows.map(({ document }) => JSON.parse(document));
}

export const tripSheetHandlers = {
  async getTripSheet({ id }, call) {
    const load = await readLoad(call.db, call.caller.organizationId, id);
    return tripSheetOf(load, call.catalog, await onSameTrailer(call, load));
  },
} satisfies Handlers;
