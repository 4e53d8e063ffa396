import { defaultThresholds } from '@ullage/contract/accounts';
import type { RecordInput, RecordKind } from '@ullage/contract/records';
import { type Catalog, emptyCatalog, withDefaults } from '@ullage/dispatch/catalog';
import { usualProducts } from '@ullage/dispatch/usual-products';
import { ZONE } from '../frame/company.ts';
import { oneOf, type Random } from '../frame/random.ts';

/** Each kind of site: each tank's product, capacity and typical daily sales. */
// biome-ignore format: a table
const kinds: [product: string, capacity: number, sales: number][][] = [
  [['Regular 87', 15_000, 2600], ['Premium 93', 8000, 450], ['ULSD', 10_000, 700]],
  [['Regular 87', 12_000, 2200], ['Premium 93', 6000, 380]],
  [['Regular 87', 10_000, 3000], ['Premium 93', 6000, 500], ['ULSD', 8000, 900]],
  [['Regular 87', 20_000, 4200], ['Premium 93', 10_000, 600], ['ULSD', 30_000, 5500]],
  [['Regular 87', 6000, 900], ['Premium 93', 4000, 200]],
  [['ULSD', 12_000, 1000], ['Dyed ULSD', 12_000, 1300], ['Regular 87', 8000, 500]],
  [['ULSD', 15_000, 1900]],
];

const layouts = [
  [3000, 2000, 1500, 2700],
  [2800, 1200, 1500, 1100, 2900],
  [3200, 1100, 2000, 3100],
];

const SITES_A_TERMINAL = 67;
const SITES_A_TRUCK = 14;
const DRIVERS_A_TRUCK = 1.7;

/** An invented carrier. Its sites are as far apart, and its fleet as busy, whatever their number. */
export function inventCarrier(
  sites: number,
  random: Random,
  trucks = Math.ceil(sites / SITES_A_TRUCK),
): Catalog {
  const settings = { timezone: ZONE, thresholds: defaultThresholds };
  const catalog = emptyCatalog({ id: 'carrier', name: 'Carrier', version: 1, ...settings });
  const add = <Kind extends RecordKind>(kind: Kind, id: string, given: RecordInput<Kind>) =>
    (catalog[kind] as Map<string, unknown>).set(id, withDefaults(kind, { id, version: 1 }, given, ZONE));
  // 200 sites cover some 60 miles each way.
  const degrees = Math.sqrt(sites / 200) * 0.9;
  const place = (spread: number) => ({
    lat: 41.6 + (random() - 0.5) * degrees * spread,
    lon: -93.6 + (random() - 0.5) * degrees * spread * 1.33,
  });

  for (const product of usualProducts) add('products', product.name, product);
  for (let index = 0; index < sites / SITES_A_TERMINAL; index++)
    add('terminals', `terminal ${index}`, { name: `Terminal ${index + 1}`, ...place(0.7) });
  for (let index = 0; index < sites; index++) {
    const site_id = `site ${index}`;
    add('sites', site_id, { name: `Station ${1001 + index}`, ...place(1) });
    const busyness = 0.6 + random() * 0.8;
    oneOf(random, kinds).forEach(([product_id, capacity, sales], position) => {
      const [code, daily_usage] = [`${position + 1}`, Math.round(sales * busyness)];
      add('tanks', `${site_id} tank ${code}`, { site_id, code, product_id, capacity, daily_usage });
    });
  }
  for (let index = 0; index < trucks; index++) {
    const extra = (index % 3) * 200;
    add('tractors', `tractor ${index}`, { code: `T-${index + 1}`, tare_lb: 15_600 + extra });
    const compartments = layouts[index % layouts.length] as number[];
    add('trailers', `trailer ${index}`, { code: `TR-${index + 1}`, compartments, tare_lb: 9600 + extra });
  }
  for (let index = 0; index < trucks * DRIVERS_A_TRUCK; index++)
    add('drivers', `driver ${index}`, { name: `Driver ${index + 1}` });
  return catalog;
}
