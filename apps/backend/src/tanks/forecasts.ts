import type { Forecast } from '@ullage/contract/forecasts';
import { search } from '@ullage/dispatch/look-up';
import { forecastOf, projectionLine } from '@ullage/dispatch/planner/forecast';
import { Trailers } from '@ullage/dispatch/planner/trailers';
import { beforeJump, servedTanks, watchOf } from '@ullage/dispatch/planner/watch';
import { siftReadings } from '@ullage/dispatch/tank-facts';
import { DAY } from '@ullage/dispatch/time';
import type { Handlers } from '../call.ts';
import { pageOf, readCursor } from '../paging.ts';
import { mapPolitely } from '../politely.ts';
import { recordById } from '../records/catalog.ts';
import { readPasts, type TankPast } from './facts.ts';
import { readGround } from './ground.ts';

const PROJECTED = 5 * DAY;
/** Sorts after any date. */
const NEVER = 10 ** 14;

type Position = [lowAt: number, tankId: string];
const positionOf = ({ low_at, tank_id }: Forecast): Position => [
  low_at ? Date.parse(low_at) : NEVER,
  tank_id,
];
const compare = (a: Position, b: Position) => a[0] - b[0] || Number(a[1] > b[1]) - Number(a[1] < b[1]);
const written = <Timed extends { at: number }>(timed: Timed) => ({
  ...timed,
  at: new Date(timed.at).toISOString(),
});

export const forecastHandlers = {
  async listForecasts({ site_id, q, limit, cursor }, call) {
    const { catalog } = call;
    const after = readCursor(cursor, 'number', 'text');
    const among = site_id ? [recordById(catalog, 'sites', site_id, 'site_id')] : catalog.sites.values();
    const sites = new Set((q ? search(among, q) : [...among]).map(({ id }) => id));
    const tanks = servedTanks(catalog).filter((tank) => sites.has(tank.site_id));
    const ground = await readGround(call, { tanks, until: Date.now() });
    const trailers = new Trailers(catalog, ground.now);
    const rows = await mapPolitely(tanks, (tank) => {
      const forecast = forecastOf(watchOf(tank, ground), trailers, ground);
      return { forecast, position: positionOf(forecast) };
    });
    return pageOf(
      rows
        .filter(({ position }) => !after || compare(position, after) > 0)
        .sort((a, b) => compare(a.position, b.position)),
      limit,
      ({ position }) => position,
      ({ forecast }) => forecast,
    );
  },

  async getForecast({ id }, call) {
    const { catalog, backend, db } = call;
    const tank = recordById(catalog, 'tanks', id, 'id');
    const ground = await readGround(call, { tanks: [tank], until: Date.now() });
    const [{ readings, deliveries }] = (await readPasts(backend.store, db, [id])) as [TankPast];
    const { flags } = siftReadings(tank, readings, deliveries);
    const watch = watchOf(tank, ground);
    const forecast = forecastOf(watch, new Trailers(catalog, ground.now), ground);
    const { outlook } = beforeJump(watch, ground) ?? watch;
    return {
      ...forecast,
      readings: readings.map((reading) => ({ ...written(reading), flag: flags.get(reading) })),
      deliveries: deliveries.map(written),
      // Without usage, a level line would claim that the tank never empties.
      projection: projectionLine(outlook, ground.now + (forecast.usage_source ? PROJECTED : 0)).map(written),
    };
  },
} satisfies Handlers;
