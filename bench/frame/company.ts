import type { Client } from '@ullage/contract/client';
import type { LoadDraft } from '@ullage/contract/loads';
import type { Driver, Site, Tank, Terminal, Trailer } from '@ullage/contract/records';
import { addDays, dateIn } from '@ullage/dispatch/time';
import { below, seeded } from './random.ts';

export const ZONE = 'America/Chicago';
export const dayAhead = (days: number): string => addDays(dateIn(Date.now(), ZONE), days);

const TRIPS_A_SHIFT = 5;

/** Each site takes two loads a day into its three tanks, and each driver runs five. */
export interface Company {
  loadsADay: number;
  terminal: Terminal;
  sites: (Site & { tanks: Tank[] })[];
  crews: { driver: Driver; trailer: Trailer }[];
  /** The company's Nth load: 0 is today's first, and those below 0 are its history. */
  draft(position: number): LoadDraft & { reference: string };
}

async function times<Item>(count: number, make: (index: number) => Promise<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(await make(index));
  return items;
}

export async function addCompany(api: Client, loadsADay: number, seed: number): Promise<Company> {
  const random = seeded(seed);
  // The night on which the clocks go forward is an hour too short for the usual rest.
  await api.updateOrganization({ thresholds: { rest_hours: 8 } });
  const { items } = await api.listProducts({});
  const products = items.filter(({ name }) => ['Regular 87', 'Premium 93', 'ULSD'].includes(name));
  const terminal = await api.createTerminal({ name: 'Riverside Terminal', lat: 41.5, lon: -93.6 });
  const sites = await times(loadsADay / 2, async (index) => {
    const place = {
      lat: 41.35 + random() * 0.3,
      lon: -93.75 + random() * 0.3,
      region: `Region ${index % 20}`,
    };
    const site = await api.createSite({ name: `Station ${1000 + index}`, code: `${1000 + index}`, ...place });
    const tank = { site_id: site.id, capacity: 20_000, daily_usage: 4800 };
    const tanks = products.map(({ id }, code) =>
      api.createTank({ ...tank, code: `${code + 1}`, product_id: id }),
    );
    return { ...site, tanks: await Promise.all(tanks) };
  });
  const crews = await times(loadsADay / TRIPS_A_SHIFT, async (index) => ({
    driver: await api.createDriver({ name: `Driver ${100 + index}` }),
    trailer: await api.createTrailer({ code: `TR-${100 + index}`, compartments: [3000, 2000, 1500, 2700] }),
  }));
  const today = dayAhead(0);

  function draft(position: number): ReturnType<Company['draft']> {
    const own = seeded(seed + position);
    const days = Math.floor(position / loadsADay);
    const [day, index] = [addDays(today, days), position - days * loadsADay];
    const { id: site_id, tanks } = sites[index % sites.length] as Company['sites'][number];
    const { driver, trailer } = crews[index % crews.length] as Company['crews'][number];
    const at = (hours: number) =>
      `${day}T${String(4 + 3 * Math.floor(index / crews.length) + hours).padStart(2, '0')}:00`;
    const line_items = tanks.map(({ id, product_id }) => ({
      tank_id: id,
      product_id,
      quantity: 2300 + below(own, 200),
    }));
    return {
      reference: `PO-${10_000_000 + below(own, 90_000_000)}`,
      start_at: at(0),
      terminal_id: terminal.id,
      driver_id: driver.id,
      trailer_id: trailer.id,
      assignments: [{ site_id, window_start: at(0), window_end: at(4), line_items }],
    };
  }
  return { loadsADay, terminal, sites, crews, draft };
}
