import type { Site } from '@ullage/contract/records';
import { around } from 'geokdbush';
import KDBush from 'kdbush';
import { type Catalog, inUse } from '../catalog.ts';
import { fold } from '../words.ts';

const MOST_NEIGHBOURS = 8;
/** As the crow flies: some 23 miles by road. */
const NEARBY_KM = 30;

type Located = Site & { lat: number; lon: number };
const isLocated = (site: Site): site is Located => site.lat != null && site.lon != null;
const districtOf = ({ region, timezone }: Site) => `${fold(region ?? '')} ${timezone}`;

/**
 * Finds the sites that a load could be split with: the nearest, or for a site without coordinates,
 * those of its region that come next in the list.
 */
export function neighbourhood(catalog: Catalog): (site: Site) => Site[] {
  const sites = inUse(catalog.sites);
  const located = sites.filter(isLocated);
  const index = new KDBush(located.length);
  for (const { lon, lat } of located) index.add(lon, lat);
  index.finish();

  const districts = new Map<string, Site[]>();
  const positions = new Map<Site, number>();
  for (const site of sites) {
    const district = districts.get(districtOf(site)) ?? [];
    positions.set(site, district.push(site));
    districts.set(districtOf(site), district);
  }

  function near(site: Site): Site[] {
    if (isLocated(site)) {
      return around(index, site.lon, site.lat, MOST_NEIGHBOURS + 1, NEARBY_KM).map(
        (at) => located[at] as Site,
      );
    }
    const district = districts.get(districtOf(site)) ?? [];
    const length = Math.min(MOST_NEIGHBOURS, district.length);
    const next = positions.get(site) ?? 0;
    return Array.from({ length }, (_, step) => district[(next + step) % district.length] as Site);
  }
  return (site) => near(site).filter((other) => other !== site);
}
