import fc from 'fast-check';
import { hour, stop, Yard } from './yard.ts';

const between = (min: number, max: number) => fc.integer({ min, max });
const often = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 6 });
const seldom = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, value);
const some = <Value>(value: fc.Arbitrary<Value>, minLength: number, maxLength: number) =>
  fc.array(value, { minLength, maxLength });

const products = ['Regular 87', 'Premium 93', 'ULSD', 'Dyed ULSD', 'Kerosene', 'DEF'];
const lapse = seldom(fc.constantFrom('2027-06-07', '2027-06-08', '2027-06-09'));

const tank = fc.record({
  given: fc.record({
    product_id: fc.constantFrom(...products),
    capacity: fc.constantFrom(550, 2000, 6000, 10_000, 12_000.5, 30_000),
    safe_fill_pct: seldom(between(50, 100)),
    daily_usage: often(between(0, 6000)),
    red_tagged: seldom(fc.boolean()),
  }),
  percent: often(between(0, 100)),
  age: fc.constantFrom(0, 0.5, 5, 30, 200),
  usage_spread: seldom(between(0, 2000)),
  usual_quantity: seldom(between(200, 8000)),
  coming: seldom(
    fc.record({
      from: between(-30, 60),
      percent: between(5, 80),
      status: fc.constantFrom('planned', 'on_hold', 'loaded'),
    }),
  ),
});

/** For property tests: a small company with awkward tanks, trucks and drivers, and some loads under way. */
export const anyCompany = fc.record({
  sites: some(
    fc.record({ north: often(between(0, 40)), choosy: seldom(fc.boolean()), tanks: some(tank, 1, 4) }),
    1,
    6,
  ),
  trailers: some(
    fc.record({
      compartments: some(between(300, 4000), 1, 6),
      tare_lb: often(between(8000, 30_000)),
      metered: fc.boolean(),
      families: seldom(fc.subarray(['gasoline', 'diesel', 'def'] as const, { minLength: 1 })),
      test_due: lapse,
    }),
    1,
    3,
  ),
  tractors: some(often(between(14_000, 22_000)), 1, 3),
  drivers: some(fc.record({ hazmat_expires: lapse, medical_expires: lapse }), 1, 4),
  carried: seldom(fc.subarray(products, { minLength: 1 })),
});

type Company = typeof anyCompany extends fc.Arbitrary<infer Value> ? Value : never;

export function yardOf({ sites, trailers, tractors, drivers, carried }: Company): Yard {
  const yard = new Yard();
  const idOf = (first: string, index: number) => (index === 0 ? first : `${first} ${index}`);
  sites.forEach(({ north, choosy, tanks }, index) => {
    const site_id = `site ${index}`;
    const place = north === undefined ? {} : { lat: 41.5 + north / 100, lon: -93.6 };
    yard.with('sites', site_id, { name: site_id, ...place, allowed_trailer_ids: choosy ? ['barrel'] : null });
    tanks.forEach(({ given, percent, age, coming, ...facts }, position) => {
      const id = `${site_id} tank ${position}`;
      const share = (part: number) => Math.round((given.capacity * part) / 100);
      const reading = percent === undefined ? null : { volume: share(percent), read_at: hour(-age) };
      yard.withTank(id, { ...given, site_id }).withFacts(id, { ...facts, reading });
      if (!coming || given.red_tagged) return;
      const drop = stop(coming.from, coming.from + 6, { [id]: share(coming.percent) }, given.product_id);
      yard.withLoad({ assignments: [{ ...drop, site_id }] }, { status: coming.status });
    });
  });
  for (const [index, given] of trailers.entries())
    yard.with('trailers', idOf('barrel', index), { code: `TR-${index}`, ...given });
  for (const [index, tare_lb] of tractors.entries())
    yard.with('tractors', idOf('cab', index), { code: `C-${index}`, tare_lb });
  for (const [index, given] of drivers.entries())
    yard.with('drivers', idOf('luis', index), { name: `Driver ${index}`, ...given });
  return yard.with('terminals', 'river', { name: 'Riverside', lat: 41.6, lon: -93.5, product_ids: carried });
}
