import { notFound, refusal } from '@ullage/contract/errors';
import type { Site } from '@ullage/contract/records';
import { type Catalog, inUse, tanksAt } from '@ullage/dispatch/catalog';
import { lookUp } from '@ullage/dispatch/look-up';
import { levelAt, roomAt } from '@ullage/dispatch/projection';
import { projectionSpan, tankOutlook, withoutComing } from '@ullage/dispatch/tank-outlook';
import { DAY } from '@ullage/dispatch/time';
import { fold } from '@ullage/dispatch/words';
import type { Handlers } from '../call.ts';

const DAYS_AHEAD = 30;
const SUPPLIERS_OFFERED = 50;

function sitesFor(catalog: Catalog, site: string | undefined, region: string | undefined): Site[] {
  if (!site && !region) {
    throw refusal('MISSING_FIELD', 'Enter a site or a region.', {
      field: 'site',
      hint: "A site's id, code or name will do.",
    });
  }
  const byId = site && catalog.sites.get(site);
  if (byId) return [byId];
  const inRegion = inUse(catalog.sites).filter(
    (other) => !region || fold(other.region ?? '') === fold(region),
  );
  const sites = site ? lookUp(inRegion, site) : inRegion;
  if (sites.length === 0) throw site ? notFound('site', 'site') : notFound('region', 'region');
  return sites;
}

export const buildContextHandlers = {
  async getBuildContext({ site, region }, call) {
    const { db, catalog, caller } = call;
    const now = Date.now();
    const sites = sitesFor(catalog, site, region);
    const tanks = sites.flatMap(({ id }) => tanksAt(catalog, id));
    const needs = tanks.map((tank) => ({
      tank,
      resource: tank.id,
      ...projectionSpan(tank, now, catalog, now),
      end: now + DAYS_AHEAD * DAY,
    }));
    const [schedule, suppliers] = await Promise.all([
      call.readSchedule(needs),
      db
        .selectFrom('suppliers')
        .select('name')
        .where('organization_id', '=', caller.organizationId)
        .orderBy('used_at', 'desc')
        .limit(SUPPLIERS_OFFERED)
        .execute(),
    ]);

    return {
      sites,
      tanks: needs.map(({ tank, ...span }) => {
        const outlook = tankOutlook(tank, span, { catalog, schedule, now });
        const before = withoutComing(outlook, now);
        const level = levelAt(before, now) ?? null;
        return {
          ...tank,
          ...(catalog.tankFacts.get(tank.id) ?? {
            reading: null,
            measured_usage: null,
            usual_quantity: null,
          }),
          product_name: catalog.products.get(tank.product_id)?.name ?? '',
          level,
          room: level === null ? null : roomAt(before, now).gallons,
          drops: outlook.drops.map((drop) => ({ ...drop, at: new Date(drop.at).toISOString() })),
        };
      }),
      products: inUse(catalog.products),
      terminals: inUse(catalog.terminals),
      drivers: inUse(catalog.drivers),
      tractors: inUse(catalog.tractors),
      trailers: inUse(catalog.trailers),
      suppliers: suppliers.map(({ name }) => name),
    };
  },
} satisfies Handlers;
