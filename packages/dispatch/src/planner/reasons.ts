import type { Obstacle } from '@ullage/contract/forecasts';
import type { TankFacts } from '@ullage/contract/tanks';
import type { Plan } from '../plan.ts';
import { gal, statusWords, timeWords } from '../words.ts';
import { fullnessOf } from './cargo-plan.ts';
import { dueOf, type Watch } from './watch.ts';

const and = new Intl.ListFormat('en-US');

const tankName = ({ tank, product, site }: Watch) => `Tank ${tank.code} (${product.name}) at ${site.name}`;

export function dueWords(watch: Watch, now: number): string {
  const { tank, site, outlook, reserve } = watch;
  const at = dueOf(tank.low_level, outlook, now);
  const low = `its low level of ${gal(tank.low_level)}`;
  const reaches = (level: string, moment: number) =>
    moment <= now ? `is at or under ${level}` : `reaches ${level} ${timeWords(moment, site.timezone)}`;
  return at <= now || reserve === tank.low_level
    ? `${tankName(watch)} ${reaches(low, at)}.`
    : `${tankName(watch)} ${reaches(`its reserve of ${gal(reserve)}`, watch.due)}.`;
}

/** What else is on the truck, and how full that makes it. */
export function cargoWords(plan: Plan, anchor: Watch, maxGross: number): string {
  const others = plan.lines.filter(({ tank, quantity }) => tank !== anchor.tank && quantity > 0);
  const codes = others.filter(({ stop }) => stop.site === anchor.site).map(({ tank }) => tank.code);
  const sites = new Set(
    others.flatMap(({ stop: { site } }) => (site && site !== anchor.site ? site.name : [])),
  );
  const { gallons, percent, by } = fullnessOf(plan, maxGross);
  return [
    codes.length > 0 && `Tops up ${codes.length > 1 ? 'tanks' : 'tank'} ${and.format(codes)}.`,
    sites.size > 0 && `The rest goes to ${and.format(sites)}.`,
    `The truck carries ${gal(gallons)}, ${percent}% full by ${by}${percent < 90 ? ': no more fits there or nearby in time' : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const obstacles: Record<Obstacle, string> = {
  red_tagged: 'is red-tagged, so nothing may be delivered to it.',
  no_reading: 'has no reading, so its level is unknown. Enter one.',
  old_reading: 'has no recent reading, so its level is unknown. Enter one.',
  no_usage: 'has no usage. Enter its daily usage, or a few more readings.',
  no_trailer:
    "has no trailer that suits it. Check each trailer's fuels and test date, and the site's list of trailers.",
};

export const obstacleWords = (watch: Watch, obstacle: Obstacle): string =>
  `${tankName(watch)} ${obstacles[obstacle]}`;

export function flagWords(watch: Watch, { flag, volume }: NonNullable<TankFacts['flagged_reading']>): string {
  const fault = flag === 'over_capacity' ? 'more than it holds' : 'a jump that no delivery explains';
  const [onRoad] = watch.outlook.drops.filter(({ status }) => status === 'loaded' || status === 'dispatched');
  const or = onRoad && flag === 'unexplained_jump' ? `, or mark ${onRoad.number} delivered if it is in` : '';
  return `${tankName(watch)} last read ${gal(volume)}, ${fault}. Read it again${or}.`;
}

export const noTerminalWords = ({ product }: Watch): string => `No terminal carries ${product.name}.`;

/** Why nothing fits in a tank that is running low. */
export function noRoomWords({ outlook, due, site }: Watch, now: number) {
  const inTheWay = outlook.drops.find(({ at, status }) => at >= now && (at > due || status === 'on_hold'));
  if (!inTheWay) {
    const words = 'No drop fits between its low level and its safe fill. Check them both.';
    return { cause: 'no_room', words } as const;
  }
  const { number, status, at } = inTheWay;
  const advice = status === 'on_hold' ? 'Restore or cancel it.' : 'Move it earlier.';
  const words = `${number} (${statusWords(status)}, ${timeWords(at, site.timezone)}) leaves no room for another load. ${advice}`;
  return { cause: 'load_late', words } as const;
}
