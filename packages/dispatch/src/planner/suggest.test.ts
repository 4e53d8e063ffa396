import { expect, test } from 'vitest';
import { hour, stop, Yard } from '../testing/yard.ts';
import { fillTruck } from './fill-truck.ts';
import { finish, suggestLoads } from './suggest.ts';

const suggest = ({ ground }: Yard, hours = 24) => finish(suggestLoads(ground, hours));
const level = (volume: number) => ({ reading: { volume, read_at: hour(0) } });

/** Only tank a is in use. It sells 100 gallons an hour, and reaches its low level in 20 hours. */
const oneTank = (capacity = 15_000) =>
  new Yard()
    .withTank('a', { capacity, low_level: 1000, daily_usage: 2400 })
    .withLevel(3000)
    .withTank('b', { archived: true })
    .withTank('c', { archived: true });

const withNeighbour = (yard: Yard, lat: number) =>
  yard
    .with('sites', 'maple', { name: 'Maple Street', lat: 41.5, lon: -93.6 })
    .with('sites', 'oak', { name: 'Oak Road', lat, lon: -93.6 })
    .withTank('d', { site_id: 'oak', daily_usage: 1000 })
    .withFacts('d', level(3000));

test('a load fills the truck to its weight, in a window from first fitting to the low level', () => {
  const [{ load, full_pct, urgency }] = suggest(oneTank(12_000)).items;
  const [{ window_start, window_end, line_items }] = load.assignments;
  expect(load).toMatchObject({ terminal_id: 'river', driver_id: 'luis', trailer_id: 'barrel' });
  expect([full_pct, urgency]).toEqual([100, 'should_go']);
  expect(line_items).toEqual([{ tank_id: 'a', product_id: 'Regular 87', quantity: 8700 }]);
  // It would fit after nine hours, were sales sure.
  expect(new Date(window_start).toISOString()).toBe(hour(13.5));
  expect(new Date(window_end).toISOString()).toBe(hour(20));
});

test('a load is split with a nearby site where one cannot take it, but not with a far one', () => {
  const sites = (lat: number) =>
    suggest(withNeighbour(oneTank(6000), lat)).items[0].load.assignments.map(({ site_id }) => site_id);
  expect(sites(41.55)).toEqual(['maple', 'oak']);
  expect(sites(43)).toEqual(['maple']);
});

test('uneven sales bring the load forward, and the reason says so', () => {
  const yard = oneTank().withFacts('a', { ...level(3000), measured_usage: 2400, usage_spread: 800 });
  expect(suggest(yard).items[0].reason).toContain('reaches its reserve of 2,400 gal Tue Jun 8, 06:00');
});

test('a load that is coming covers a tank, unless it is on hold', () => {
  const coming = { assignments: [stop(6, 12, { a: 8000 })] };
  expect(suggest(oneTank().withLoad(coming))).toEqual({ items: [], uncovered: [] });
  expect(suggest(oneTank().withLoad(coming, { status: 'on_hold' })).items).toHaveLength(1);
});

test.each([
  ['no_reading', oneTank().withFacts('a', {})],
  ['no_usage', oneTank().withTank('a')],
  ['red_tagged', oneTank().withTank('a', { red_tagged: true })],
  ['no_trailer', oneTank().withTank('a', { product_id: 'DEF', daily_usage: 2400 })],
  ['no_terminal', oneTank().with('terminals', 'river', { name: 'Riverside', product_ids: ['ULSD'] })],
])('a tank with %s is listed, and gets no load', (cause, yard) => {
  expect(suggest(yard)).toMatchObject({ items: [], uncovered: [{ tank_id: 'a', cause }] });
});

test('with no driver free the load has none, and the tank is listed', () => {
  const time_off = [{ from: '2027-06-01', to: '2027-06-30' }];
  expect(suggest(oneTank().with('drivers', 'luis', { name: 'Luis', time_off }))).toMatchObject({
    items: [{ load: { driver_id: null, start_at: null } }],
    uncovered: [{ tank_id: 'a', cause: 'no_crew' }],
  });
});

test('filling a truck keeps what was chosen, and the gallons typed for a tank of unknown level', () => {
  const yard = oneTank().withTank('b');
  const draft = { reference: 'PO-7', start_at: hour(7), assignments: [stop(6, 12, { b: 1500 })] };
  const { load, reason } = fillTruck(draft, yard.ground);
  expect(load).toMatchObject({ reference: 'PO-7', start_at: '2027-06-08T07:00:00-05:00', driver_id: 'luis' });
  expect(load.assignments[0].line_items.map(({ quantity }) => quantity)).toEqual([7200, 1500]);
  expect(reason).toContain('Tank b (Regular 87) at Maple Street has no reading');
  expect(yard.rules(load)).toEqual([]);
});
