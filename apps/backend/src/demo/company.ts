// An invented carrier. Every name in it is made up.
import type { RecordInput } from '@ullage/contract/records';
import { addDays, dateIn } from '@ullage/dispatch/time';
import { saveRecords } from '../records/save.ts';
import type { Write } from '../write.ts';

export const NAME = 'Prairie Line Fuels';
export const ZONE = 'America/Chicago';

const places =
  `Alder Creek, Bent Oak, Birchwood, Blue Heron, Cedar Bend, Clover Hill, Copper Ridge, Cottonwood, Crane Lake,
  Deer Run, Dry Fork, Eagle Point, Elm Crossing, Fairfield, Fox Hollow, Goldenrod, Granite Falls, Harvest Road, Hawthorn,
  Hickory Flat, Indigo Springs, Ironwood, Juniper, Kestrel, Lantern Hill, Larkspur, Limestone, Maple Grove, Maple Street,
  Meadowlark, Mill Pond, Northgate, Old Depot, Orchard Park, Osage, Pine Knoll, Plum Valley, Quarry Road, Red Barn,
  Riverbend, Route 9, Sandhill, Silver Lake, Southfork, Stonebridge, Sumac, Sunflower, Sycamore, Tallgrass, Three Rivers,
  Timberline, Twin Bridges, Union Square, Walnut Hill, Westbrook, Wheatland, Whitetail, Willow Bend, Windmill, Yarrow`.split(
    /,\s+/,
  );

/** Each kind of site: its customer, then each tank's product, capacity and usual daily sales. */
const kinds: [string, string, [string, number, number][]][] = [
  [
    'Market',
    'Corner Lantern Stores',
    [
      ['Regular 87', 15_000, 2600],
      ['Premium 93', 8000, 450],
      ['ULSD', 10_000, 700],
    ],
  ],
  [
    'Express',
    'Tallgrass Retail',
    [
      ['Regular 87', 12_000, 2200],
      ['Premium 93', 6000, 380],
    ],
  ],
  [
    'Travel Plaza',
    'Long Haul Plazas',
    [
      ['Regular 87', 20_000, 3600],
      ['Premium 93', 10_000, 600],
      ['ULSD', 30_000, 4800],
    ],
  ],
  [
    'Fuel Stop',
    'Corner Lantern Stores',
    [
      ['Regular 87', 15_000, 2900],
      ['Premium 93', 8000, 500],
      ['ULSD', 12_000, 1100],
    ],
  ],
  [
    'Co-op',
    'Three Rivers Growers',
    [
      ['ULSD', 12_000, 1000],
      ['Dyed ULSD', 12_000, 1300],
      ['Regular 87', 8000, 500],
    ],
  ],
  ['Fleet Yard', 'County Transit', [['ULSD', 15_000, 1900]]],
];

const drivers =
  `Alma Reyes, Ben Kowalski, Carla Nguyen, Dev Raman, Eli Thompson, Faith Mbeki, Gus Lindqvist, Hana Sato,
  Ivan Petrov, June Carver, Luis Peña, Sam Whitlock`.split(/,\s+/);

const layouts = [
  [3000, 2000, 1500, 2700],
  [2800, 1200, 1500, 1100, 2900],
  [3200, 1100, 2000, 3100],
];

const terminals = [
  { name: 'Riverside Terminal', lat: 41.52, lon: -93.55 },
  { name: 'East Rack', lat: 41.66, lon: -93.3 },
  { name: 'Junction Pipeline', lat: 41.74, lon: -93.78 },
];

const CENTRE = { lat: 41.63, lon: -93.55 };
const round = (value: number, step: number) => Math.round(value / step) * step;
const numbered = (prefix: string, first: number, index: number) => `${prefix}-${first + index}`;

export async function addRecords(write: Write, random: () => number): Promise<void> {
  const save = <Kind extends Parameters<typeof saveRecords>[1]>(kind: Kind, records: RecordInput<Kind>[]) =>
    saveRecords(
      write,
      kind,
      records.map((given) => ({ given })),
    );
  const inDays = (days: number) => addDays(dateIn(write.now, ZONE), Math.round(days));
  const products = new Map([...write.catalog.products.values()].map(({ name, id }) => [name, id]));
  const kindOf = (index: number) => kinds[index % kinds.length] as (typeof kinds)[number];

  await save('terminals', terminals);
  const sites = await save(
    'sites',
    places.map((place, index) => {
      const [north, east] = [random() - 0.5, random() - 0.5];
      const region =
        Math.abs(north) > Math.abs(east) ? (north > 0 ? 'North' : 'South') : east > 0 ? 'East' : 'West';
      const [kind, customer] = kindOf(index);
      return {
        name: `${place} ${kind}`,
        code: String(101 + index * 7).padStart(4, '0'),
        region,
        customer,
        address: `${100 + Math.floor(random() * 8000)} ${place} ${index % 2 ? 'Avenue' : 'Highway'}`,
        lat: Number((CENTRE.lat + north * 0.6).toFixed(4)),
        lon: Number((CENTRE.lon + east * 0.9).toFixed(4)),
      };
    }),
  );
  await save(
    'tanks',
    sites.flatMap(({ id }, index) =>
      kindOf(index)[2].map(([product, capacity, sales], position) => ({
        site_id: id,
        code: String(position + 1),
        product_id: products.get(product) as string,
        capacity,
        daily_usage: round(sales * (0.75 + random() * 0.5), 10),
      })),
    ),
  );
  await save(
    'drivers',
    drivers.map((name, index) => ({
      name,
      hazmat_expires: inDays(200 + random() * 1200),
      medical_expires: inDays(60 + random() * 600),
      time_off: index === 4 ? [{ from: inDays(0), to: inDays(2) }] : [],
    })),
  );
  await save(
    'tractors',
    drivers.map((_, index) => ({ code: numbered('T', 11, index), tare_lb: 15_600 + (index % 3) * 200 })),
  );
  await save(
    'trailers',
    drivers.map((_, index) => ({
      code: numbered('TR', 21, index),
      compartments: layouts[index % layouts.length] as number[],
      tare_lb: 9600 + (index % 3) * 200,
      test_due: inDays(30 + random() * 330),
    })),
  );
}
