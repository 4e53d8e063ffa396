import assert from 'node:assert/strict';
import type { LoadDraft } from '@ullage/contract/loads';
import { readPlan } from '@ullage/dispatch/plan';
import { book } from '@ullage/dispatch/planner/book';
import { fullnessOf } from '@ullage/dispatch/planner/cargo-plan';
import type { Ground } from '@ullage/dispatch/planner/watch';
import { type Drop, safeFillOf } from '@ullage/dispatch/projection';
import { type Claim, Schedule, type TankClaim } from '@ullage/dispatch/schedule';
import { DELIVERIES_KEPT, type Level, learnFacts, READINGS_KEPT } from '@ullage/dispatch/tank-facts';
import { DAY, HOUR, MINUTE } from '@ullage/dispatch/time';
import { type Trip, tripOf } from '@ullage/dispatch/trip';
import { seeded } from '../frame/random.ts';
import { inventCarrier } from './carrier.ts';
import { drawSales, normal } from './sales.ts';
import { TrueTank } from './true-tank.ts';

/** Decides, after each round of readings, which loads to send. It may add to the schedule that it is given. */
export type Policy = (ground: Ground) => LoadDraft[];

export interface Setting {
  sites: number;
  days: number;
  trucks?: number;
  flat?: boolean;
}

const noOutcome = {
  runoutHours: 0,
  trips: 0,
  splits: 0,
  truckHours: 0,
  retains: 0,
  pastSafeFill: 0,
  fullness: 0,
};
/** Each is a total. Fullness is summed over the trips. */
export type Outcome = typeof noOutcome;

/** Midnight before a Monday, in the carrier's zone. */
const START = Date.parse('2027-06-07T00:00:00-05:00');
/** These come first and are not counted, so that no policy is judged on the levels that it inherits. */
const WARM_UP = 7 * DAY;
const GAUGE_NOISE = 0.003;
const MEAN_DELAY = 20 * MINUTE;

/** Plays a policy on a seed's carrier. The seed alone decides its sales and its gauges' errors. */
export function play(policy: Policy, seed: number, { sites, days, trucks, flat = false }: Setting): Outcome {
  const [random, traffic] = [seeded(seed), seeded(-seed - 1)];
  const catalog = inventCarrier(sites, random, trucks);
  const { thresholds } = catalog.organization;
  const sales = drawSales([...catalog.tanks.values()], WARM_UP / DAY + days + 1, random, flat);
  const tanks = new Map(
    [...catalog.tanks.values()].map((tank) => {
      const level = safeFillOf(tank) * (0.4 + 0.6 * random());
      const truth = new TrueTank(tank, sales.get(tank.id) as Float64Array, level);
      return [tank.id, { tank, truth, readings: [] as Level[], deliveries: [] as Drop[] }];
    }),
  );
  let outcome = { ...noOutcome };
  let claims: Claim[] = [];
  let events: { at: number; happen(): void }[] = [];

  function send(draft: LoadDraft, ground: Ground, name: string): void {
    const booked = book(draft, ground, name);
    assert.deepEqual(booked.errors, []);
    claims.push(...booked.claims);
    const { plan } = readPlan(draft, catalog);
    const trip = tripOf(plan, thresholds) as Trip;
    const delay = -Math.log(1 - traffic()) * MEAN_DELAY;
    const finish = trip.finish + delay;
    for (const { stop, tank, quantity } of plan.lines) {
      const at = Math.max(trip.arrivals[stop.index] as number, stop.window?.start ?? 0) + delay;
      const { truth, deliveries } = tanks.get(tank.id) ?? assert.fail();
      const claim = booked.claims.find(({ resource }) => resource === tank.id) as TankClaim;
      let gallons = 0;
      const drop = () => {
        const { dropped, pastSafeFill } = truth.drop(at - START, quantity);
        gallons = dropped;
        outcome.retains += Number(dropped < quantity);
        outcome.pastSafeFill += Number(pastSafeFill);
      };
      // As in the product, every drop of a load is recorded when its last is done.
      const record = () => {
        const delivered = { at: finish, gallons };
        Object.assign(claim, { status: 'delivered', delivered, end: Math.max(claim.end, finish) });
        deliveries.push(delivered);
      };
      events.push({ at, happen: drop }, { at: finish, happen: record });
    }
    const count = () => {
      outcome.trips++;
      outcome.splits += Number(plan.stops.length > 1);
      outcome.truckHours += (trip.end - trip.start) / HOUR;
      outcome.fullness += fullnessOf(plan, thresholds.max_gross_lb).percent;
    };
    events.push({ at: finish, happen: count });
  }

  const first = START + 6 * HOUR;
  for (let now = first; now <= first + WARM_UP + days * DAY; now += 12 * HOUR) {
    for (const { happen } of events.filter(({ at }) => at <= now).sort((a, b) => a.at - b.at)) happen();
    events = events.filter(({ at }) => at > now);
    claims = claims.filter(({ end }) => end > now - 2 * DAY);

    for (const { tank, truth, readings, deliveries } of tanks.values()) {
      const [level, error] = [truth.levelAt(now - START), GAUGE_NOISE * tank.capacity * normal(random)];
      readings.push({ at: now, volume: level && Math.max(0, Math.round(level + error)) });
      const facts = learnFacts(tank, readings.slice(-READINGS_KEPT), deliveries.slice(-DELIVERIES_KEPT));
      catalog.tankFacts.set(tank.id, facts);
      outcome.runoutHours += truth.dryHours;
      truth.dryHours = 0;
    }
    if (now === first + WARM_UP) outcome = { ...noOutcome };

    const ground = { catalog, schedule: new Schedule(claims), now };
    // A load that no driver is free for stays in the yard.
    const crewed = policy({ ...ground, schedule: new Schedule(claims) }).filter(({ start_at }) => start_at);
    for (const [index, draft] of crewed.entries()) send(draft, ground, `${now} ${index}`);
  }
  return outcome;
}
