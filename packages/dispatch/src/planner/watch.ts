import type { Product, Site, Tank } from '@ullage/contract/records';
import type { TankFacts } from '@ullage/contract/tanks';
import type { Catalog } from '../catalog.ts';
import { levelAt, type Outlook, roomAt, whenDownTo } from '../projection.ts';
import type { Need, Schedule } from '../schedule.ts';
import { type LoadDrop, projectionSpan, tankOutlook } from '../tank-outlook.ts';
import { DAY, HOUR } from '../time.ts';

/** All that planning starts from. Each suggestion is added to the schedule, so the next is planned after it. */
export interface Ground {
  catalog: Catalog;
  schedule: Schedule;
  now: number;
  /** The schedule is whole only up to this moment, if it is given. */
  end?: number;
}

/** A tank, with the very outlook that the rules will judge a drop by. */
export interface Watch {
  tank: Tank;
  site: Site;
  product: Product;
  facts?: TankFacts;
  outlook: Outlook<LoadDrop>;
  /** The level that loads are planned to keep it above: its low level, or more where its sales are uneven. */
  reserve: number;
  /** When it needs a load beyond those that are coming. Infinity where it never does, or nobody can tell. */
  due: number;
}

/** A load that comes this soon after the low level is reached needs no other before it. */
const GRACE = 3 * HOUR;
/** Until a tank's own spread is measured, its daily sales are taken to stray by this share. */
const ASSUMED_SPREAD = 0.1;
/** Sales are planned to be up to this many standard deviations slower than forecast. */
const CAUTION = 2.5;
/** As a share of the tank. */
const MOST_HELD_BACK = 0.3;

/** The reserve covers a day whose sales are this many standard deviations above the forecast. */
const RESERVE_SPREADS = 3;

function reserveOf({ low_level, capacity }: Tank, facts: TankFacts | undefined): number {
  const wanted = Math.min(RESERVE_SPREADS * (facts?.usage_spread ?? 0), MOST_HELD_BACK * capacity);
  return Math.max(low_level, Math.round(wanted / 10) * 10);
}

/** When a tank is down to a level, with no load about to come. */
export function dueOf(reserve: number, outlook: Outlook<LoadDrop>, now: number): number {
  // A load on hold takes up room, yet may never come.
  const firm = { ...outlook, drops: outlook.drops.filter(({ status }) => status !== 'on_hold') };
  for (let from = now; ; ) {
    const low = whenDownTo(firm, reserve, from) ?? Infinity;
    const next = firm.drops.find(({ at }) => at > low);
    const dry = next && whenDownTo(firm, 0, low);
    if (next && next.at <= Math.max(Math.min(low + GRACE, dry ?? Infinity), now + HOUR)) from = next.at;
    else if (low > now || firm.dailyUsage === 0) return low;
    // The further under its reserve a tank is, the longer it has been due.
    else return now - ((reserve - (levelAt(firm, now) as number)) / firm.dailyUsage) * DAY;
  }
}

/** The claims that a tank's watch reads, before a jump too. */
export function watchNeed(tank: Tank, { catalog, now, end }: Omit<Required<Ground>, 'schedule'>): Need {
  const { start, deliveredSince = start } = projectionSpan(tank, now, catalog, now);
  const earlier = catalog.tankFacts.get(tank.id)?.reading_before_jump;
  const since = earlier ? Date.parse(earlier.read_at) : Infinity;
  return {
    resource: tank.id,
    start: Math.min(start, since),
    end,
    deliveredSince: Math.min(deliveredSince, since),
  };
}

export function watchOf(tank: Tank, ground: Ground): Watch {
  const { catalog, now, end = Infinity } = ground;
  const span = { start: projectionSpan(tank, now, catalog, now).start, end };
  const outlook = tankOutlook(tank, span, ground);
  const facts = catalog.tankFacts.get(tank.id);
  const reserve = reserveOf(tank, facts);
  return {
    tank,
    site: catalog.sites.get(tank.site_id) as Site,
    product: catalog.products.get(tank.product_id) as Product,
    facts,
    reserve,
    outlook,
    due: dueOf(reserve, outlook, now),
  };
}

/** The tank as it stands if its latest reading, a jump that no delivery explains, is a slip. */
export function beforeJump({ tank, facts }: Watch, ground: Ground): Watch | undefined {
  const reading = facts?.reading_before_jump;
  if (!reading) return undefined;
  const tankFacts = new Map([[tank.id, { ...facts, reading }]]);
  const watch = watchOf(tank, { ...ground, catalog: { ...ground.catalog, tankFacts } });
  return watch.outlook.reading && watch;
}

/** The gallons that fit at a moment even if sales are slow. Never more than the rules allow. */
export function sureRoom({ tank, facts, outlook }: Watch, at: number): number {
  const { reading, dailyUsage } = outlook;
  if (!reading) return 0;
  const spread = facts?.usage_spread ?? ASSUMED_SPREAD * dailyUsage;
  const unsoldBy = (moment: number) => {
    const days = Math.max(0, moment - reading.at) / DAY;
    return Math.min(CAUTION * spread * Math.sqrt(days), dailyUsage * days, MOST_HELD_BACK * tank.capacity);
  };
  // The drops that follow must still fit too, and there is longer for sales to lag before them.
  const drops = outlook.drops.map((drop, index, all) => {
    const since = Math.max(at, all[index - 1]?.at ?? at);
    return drop.at > at ? { at: drop.at, gallons: drop.gallons + unsoldBy(drop.at) - unsoldBy(since) } : drop;
  });
  return Math.max(0, roomAt({ ...outlook, drops }, at).gallons - unsoldBy(at));
}

/** The tanks that are in use, at sites that are. */
export const servedTanks = ({ tanks, sites }: Catalog): Tank[] =>
  [...tanks.values()].filter(({ archived, site_id }) => !archived && !sites.get(site_id)?.archived);
