import type { Forecast, Obstacle, Urgency } from '@ullage/contract/forecasts';
import { type Drop, levelAt, type Outlook, whenDownTo } from '../projection.ts';
import type { Level } from '../tank-facts.ts';
import { withoutComing } from '../tank-outlook.ts';
import { DAY, HOUR } from '../time.ts';
import { fullLoad, type Trailers } from './trailers.ts';
import { beforeJump, type Ground, type Watch } from './watch.ts';

const MUST_GO = 12 * HOUR;
const SHOULD_GO = 24 * HOUR;
/** Past this, a date would only look like knowledge. */
export const FARTHEST = 365 * DAY;

export const urgencyOf = (low: number, now: number, otherwise: Urgency): Urgency =>
  low - now <= MUST_GO ? 'must_go' : low - now <= SHOULD_GO ? 'should_go' : otherwise;

const usageSource = ({ facts, tank }: Watch): Forecast['usage_source'] =>
  facts?.measured_usage != null ? 'measured' : tank.daily_usage != null ? 'entered' : null;

export function obstacleOf(watch: Watch, trailers: Trailers): Obstacle | undefined {
  if (watch.tank.red_tagged) return 'red_tagged';
  if (!watch.outlook.reading) return watch.facts?.reading ? 'old_reading' : 'no_reading';
  if (!usageSource(watch)) return 'no_usage';
  return trailers.suiting(watch.product, [watch.site]).length === 0 ? 'no_trailer' : undefined;
}

/** When a tank is, or was, down to some gallons if no further truck comes. */
function unaidedDownTo({ outlook }: Watch, gallons: number, now: number): number | undefined {
  const made = withoutComing(outlook, now);
  const since = made.drops.at(-1)?.at ?? made.reading?.at ?? now;
  return gallons < 0 ? undefined : whenDownTo(made, gallons, since);
}

export function forecastOf(watch: Watch, trailers: Trailers, ground: Ground): Forecast {
  const { now } = ground;
  const { tank, site, product, facts, outlook } = watch;
  // A jump that no delivery explains never makes a tank look safe.
  const believed = beforeJump(watch, ground) ?? watch;
  const written = (at = Infinity) => (at - now < FARTHEST ? new Date(at).toISOString() : null);

  const [largest] = trailers.suiting(product, [site]);
  const fits = largest && unaidedDownTo(watch, outlook.safeFill - fullLoad(largest, product), now);
  const low = unaidedDownTo(believed, tank.low_level, now);
  const usage_source = usageSource(watch);
  const unhurried = outlook.reading && usage_source ? 'not_yet' : 'unknown';
  return {
    tank_id: tank.id,
    tank_code: tank.code,
    product_name: product.name,
    site_id: site.id,
    site_name: site.name,
    site_code: site.code ?? null,
    timezone: site.timezone,
    capacity: tank.capacity,
    safe_fill: outlook.safeFill,
    low_level: tank.low_level,
    reserve: watch.reserve,
    reading: believed.facts?.reading ?? null,
    flagged_reading: facts?.flagged_reading,
    daily_usage: usage_source && outlook.dailyUsage,
    usage_source,
    level: levelAt(withoutComing(believed.outlook, now), now) ?? null,
    urgency: urgencyOf(low ?? Infinity, now, (fits ?? Infinity) <= now ? 'could_go' : unhurried),
    fits_at: written(fits),
    low_at: written(low),
    coming: outlook.drops
      .filter(({ at }) => at >= now)
      .map((drop) => ({ ...drop, at: new Date(drop.at).toISOString() })),
    obstacle: obstacleOf(watch, trailers) ?? null,
  };
}

/** The corners of the projected level, from the reading until a moment. */
export function projectionLine(outlook: Outlook, until: number): Level[] {
  if (!outlook.reading) return [];
  const line = [outlook.reading];
  const end: Drop = { at: until, gallons: 0 };
  for (const { at, gallons } of [...outlook.drops.filter((drop) => drop.at < until), end]) {
    const from = line.at(-1) as Level;
    const stretch = { ...outlook, reading: from, drops: [] };
    const dry = whenDownTo(stretch, 0, from.at) ?? Infinity;
    if (dry > from.at && dry < at) line.push({ at: dry, volume: 0 });
    const volume = levelAt(stretch, at) as number;
    line.push({ at, volume });
    if (gallons > 0) line.push({ at, volume: volume + gallons });
  }
  return line;
}
