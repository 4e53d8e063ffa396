import type { Product, Site, Tank } from '@ullage/contract/records';
import type { TankFacts } from '@ullage/contract/tanks';
import type { Catalog } from '../catalog.ts';
import { type Outlook, roomAt, whenDownTo } from '../projection.ts';
import type { Schedule } from '../schedule.ts';
import { type LoadDrop, projectionSpan, tankOutlook } from '../tank-outlook.ts';
import { DAY, HOUR } from '../time.ts';

/** All that planning starts from. Each suggestion is added to the schedule, so the next is planned after it. */
export interface Ground {
  catalog: Catalog;
  schedule: Schedule;
  now: number;
}

/** A tank, with the very outlook that the rules will judge a drop by. */
export interface Watch {
  tank: Tank;
  site: Site;
  product: Product;
  facts?: TankFacts;
  outlook: Outlook<LoadDrop>;
  /** When it needs a load beyond those that are coming. Infinity where it never does, or nobody can tell. */
  due: number;
}

/** A load that comes this soon after the low level is reached needs no other before it. */
const GRACE = 3 * HOUR;
/** Until a tank's own spread is measured, its daily sales are taken to stray by this share. */
const ASSUMED_SPREAD = 0.1;
/** Sales are planned to be up to this many standard deviations slower than forecast. */
const CAUTION = 2;
const MOST_HELD_BACK = 0.2;

function dueOf(tank: Tank, outlook: Outlook<LoadDrop>, now: number): number {
  // A load on hold takes up room, yet may never come.
  const firm = { ...outlook, drops: outlook.drops.filter(({ status }) => status !== 'on_hold') };
  for (let from = now; ; ) {
    const low = whenDownTo(firm, tank.low_level, from) ?? Infinity;
    const next = firm.drops.find(({ at }) => at > low);
    const dry = next && whenDownTo(firm, 0, low);
    if (!next || next.at > Math.max(Math.min(low + GRACE, dry ?? Infinity), now + HOUR)) return low;
    from = next.at;
  }
}

export function watchOf(tank: Tank, ground: Ground): Watch {
  const { catalog, now } = ground;
  const span = { start: projectionSpan(tank, now, catalog, now).start, end: Infinity };
  const outlook = tankOutlook(tank, span, ground);
  return {
    tank,
    site: catalog.sites.get(tank.site_id) as Site,
    product: catalog.products.get(tank.product_id) as Product,
    facts: catalog.tankFacts.get(tank.id),
    outlook,
    due: dueOf(tank, outlook, now),
  };
}

/** The gallons that fit at a moment even if sales are slow. Never more than the rules allow. */
export function sureRoom({ tank, facts, outlook }: Watch, at: number): number {
  if (!outlook.reading) return 0;
  const spread = facts?.usage_spread ?? ASSUMED_SPREAD * outlook.dailyUsage;
  const days = Math.max(0, at - outlook.reading.at) / DAY;
  const unsold = Math.min(CAUTION * spread * Math.sqrt(days), outlook.dailyUsage * days);
  return Math.max(0, roomAt(outlook, at).gallons - Math.min(unsold, MOST_HELD_BACK * tank.capacity));
}

/** The tanks that are in use, at sites that are. */
export const servedTanks = ({ tanks, sites }: Catalog): Tank[] =>
  [...tanks.values()].filter(({ archived, site_id }) => !archived && !sites.get(site_id)?.archived);
