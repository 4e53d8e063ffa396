import { isDeepStrictEqual } from 'node:util';
import type { Handoff } from '@ullage/contract/handoffs';
import type { Load } from '@ullage/contract/loads';
import { draftOf } from '@ullage/dispatch/life-cycle';

const isOnTheRoad = (load?: Load) => load?.status === 'dispatched' || load?.status === 'loaded';

/** What the outside must be told of a write to a load, if anything. It hears of a load once it is dispatched. */
export function eventType(before: Load | undefined, after: Load): Handoff['type'] | undefined {
  if (!before || !(isOnTheRoad(before) || before.status === 'delivered')) {
    return after.status === 'dispatched' ? 'load.dispatched' : undefined;
  }
  if (after.status === 'reconciled') return undefined;
  if (after.status === 'delivered') return before.status === 'delivered' ? 'load.changed' : 'load.delivered';
  if (!isOnTheRoad(after)) return 'load.recalled';
  const isSame = isOnTheRoad(before) && isDeepStrictEqual(draftOf(before), draftOf(after));
  return isSame ? undefined : 'load.changed';
}
