import type { Thresholds } from '@ullage/contract/accounts';
import type { Tank } from '@ullage/contract/records';
import type { TankFacts } from '@ullage/contract/tanks';
import { sumGallons, tenths } from './gallons.ts';
import { DAY } from './time.ts';

/** Gallons going into a tank at a moment. */
export interface Drop {
  at: number;
  gallons: number;
}

/** All that is needed to project a tank's level. */
export interface Outlook<Known extends Drop = Drop> {
  safeFill: number;
  /** The latest reading. Without a recent one the level is unknown. */
  reading: { at: number; volume: number } | undefined;
  dailyUsage: number;
  /** In time order. */
  drops: Known[];
}

export const safeFillOf = (tank: Tank): number => tenths((tank.capacity * tank.safe_fill_pct) / 100);

/** Every judgement asks several times for each tank. */
const readAt = new WeakMap<TankFacts, number>();

export function freshReading(
  facts: TankFacts | undefined,
  thresholds: Thresholds,
  now: number,
): Outlook['reading'] {
  if (!facts?.reading) return undefined;
  const at = readAt.get(facts) ?? Date.parse(facts.reading.read_at);
  readAt.set(facts, at);
  return now - at <= thresholds.reading_fresh_days * DAY ? { at, volume: facts.reading.volume } : undefined;
}

export function outlookOf<Known extends Drop>(
  tank: Tank,
  facts: TankFacts | undefined,
  drops: Known[],
  thresholds: Thresholds,
  now: number,
): Outlook<Known> {
  const reading = freshReading(facts, thresholds, now);
  return {
    safeFill: safeFillOf(tank),
    reading,
    dailyUsage: facts?.measured_usage ?? tank.daily_usage ?? 0,
    // What went in before the reading is already part of it.
    drops: drops.filter(({ at }) => !reading || at > reading.at).sort((a, b) => a.at - b.at),
  };
}

/** The level after some time without a drop. A tank cannot sell what it does not hold. */
const drained = (level: number, elapsed: number, { dailyUsage }: Outlook) =>
  Math.max(0, level - (dailyUsage * Math.max(0, elapsed)) / DAY);

function exactLevelAt(outlook: Outlook, moment: number): number | undefined {
  if (!outlook.reading) return undefined;
  let { at, volume: level } = outlook.reading;
  for (const drop of outlook.drops) {
    if (drop.at > moment) break;
    level = drained(level, drop.at - at, outlook) + drop.gallons;
    at = drop.at;
  }
  return drained(level, moment - at, outlook);
}

/** The projected level at a moment, with any drop at that very moment in. Undefined where it is unknown. */
export function levelAt(outlook: Outlook, moment: number): number | undefined {
  const level = exactLevelAt(outlook, moment);
  return level && tenths(level);
}

/** The first moment from `from` on at which the tank is down to `target` gallons, if it ever is. */
export function whenDownTo(outlook: Outlook, target: number, from: number): number | undefined {
  // From a rounded level the answer would move with `from`, and reword a warning that was just accepted.
  let level = exactLevelAt(outlook, from);
  if (level === undefined) return undefined;
  let at = from;
  const reached = (held: number) => (held <= target ? at : at + ((held - target) / outlook.dailyUsage) * DAY);
  for (const drop of outlook.drops) {
    if (drop.at <= from) continue;
    if (reached(level) < drop.at) break;
    level = drained(level, drop.at - at, outlook) + drop.gallons;
    at = drop.at;
  }
  return Number.isFinite(reached(level)) ? Math.round(reached(level)) : undefined;
}

export interface Room<Known> {
  /** The most that can go in without passing safe fill, then or at a later drop. Never below zero. */
  gallons: number;
  /** How far past safe fill the tank already is at that moment. */
  over: number;
  /** The later drop that leaves less room than the tank has at that moment, if one does. */
  limitedBy?: Known;
}

/** How much more fits at a moment. Where the level is unknown, only drops within a day of it count. */
export function roomAt<Known extends Drop>(outlook: Outlook<Known>, moment: number): Room<Known> {
  const { safeFill, drops, dailyUsage } = outlook;
  const before = levelAt(outlook, moment);
  const roomOf = (free: number, limitedBy?: Known) => ({
    gallons: Math.max(0, tenths(free)),
    over: Math.max(0, tenths(-free)),
    limitedBy,
  });
  if (before === undefined) {
    const near = drops.filter(({ at }) => Math.abs(at - moment) <= DAY);
    return roomOf(safeFill - sumGallons(near, ({ gallons }) => gallons));
  }

  let room = roomOf(safeFill - before);
  let level = before;
  let at = moment;
  // Sales that the tank would lose while dry: extra gallons are sold instead of carried forward.
  let unmet = 0;
  for (const drop of drops) {
    if (drop.at <= moment) continue;
    const left = level - (dailyUsage * (drop.at - at)) / DAY;
    unmet += Math.max(0, -left);
    if (unmet >= room.gallons) break;
    level = Math.max(0, left) + drop.gallons;
    at = drop.at;
    const free = unmet + Math.max(0, safeFill - level);
    if (tenths(free) < room.gallons) room = roomOf(free, drop);
  }
  return room;
}
