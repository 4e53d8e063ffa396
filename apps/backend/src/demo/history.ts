import { type Load, type LoadDraft, lineItemsOf } from '@ullage/contract/loads';
import type { Site, Tank } from '@ullage/contract/records';
import { tanksAt } from '@ullage/dispatch/catalog';
import { proposeChange } from '@ullage/dispatch/change';
import { proposeLoad } from '@ullage/dispatch/judge';
import { safeFillOf } from '@ullage/dispatch/projection';
import { claimsOf, Schedule } from '@ullage/dispatch/schedule';
import { addDays, DAY, dateIn, HOUR, instantsOf, isoIn } from '@ullage/dispatch/time';
import { type Place, roadMiles } from '@ullage/dispatch/trip';
import type { Caller } from '../call.ts';
import { numberedLoad } from '../loads/accept.ts';
import type { LoadWrite } from '../loads/save.ts';
import type { NewReading } from '../tanks/readings.ts';
import type { Write } from '../write.ts';
import { ZONE } from './company.ts';
import { daysLeft, stopsFor } from './orders.ts';
import { runSomeLow } from './running-low.ts';
import { stepsOf } from './story.ts';

const DAYS_BACK = 14;
const SLOT = 4 * HOUR;
/** The hours at which loads start. Half the drivers work the first three, and half the rest. */
const FIRST_HOUR = 3;
const SLOTS_A_DAY = 6;

const nearest = <Other extends Place>(from: Place, others: Iterable<Other>) =>
  [...others]
    .filter((other) => other !== from)
    .sort((a, b) => (roadMiles(from, a) ?? 0) - (roadMiles(from, b) ?? 0))[0];

/** Plays two weeks of sales and dispatching, up to tomorrow, through the real rules. */
export function playHistory(
  write: Write,
  people: Record<'dispatcher' | 'supervisor', Caller>,
  random: () => number,
) {
  const { catalog, now } = write;
  const [sites, tanks] = [[...catalog.sites.values()], [...catalog.tanks.values()]];
  const [drivers, tractors, trailers] = [
    [...catalog.drivers.values()],
    [...catalog.tractors.values()],
    [...catalog.trailers.values()],
  ];
  const levels = new Map(tanks.map((tank) => [tank.id, safeFillOf(tank) * (0.35 + random() * 0.55)]));
  const level = ({ id }: Tank) => levels.get(id) ?? 0;
  const urgency = ({ id }: Site) => Math.min(...tanksAt(catalog, id).map((tank) => daysLeft(tank, level)));
  const schedule = new Schedule();
  const readings: NewReading[] = [];
  const lives: LoadWrite[][] = [];

  function live(draft: LoadDraft, opens: number): Load | undefined {
    const at = Math.min(opens - 18 * HOUR, now - 2 * HOUR);
    const { content, warnings } = proposeLoad(draft, catalog, at).judge(schedule);
    if (!content) return undefined;
    let load = {
      ...numberedLoad(write, content, people.dispatcher.actor.name),
      status_set_at: new Date(at).toISOString(),
    };
    const life: LoadWrite[] = [{ after: load, acknowledged: warnings, caller: people.dispatcher, at }];
    for (const [when, change] of stepsOf(load, catalog, random, now).filter(([moment]) => moment <= now)) {
      const caller = load.status === 'delivered' ? people.supervisor : people.dispatcher;
      const { content: after = load, warnings: acknowledged } = proposeChange(
        load,
        change,
        caller.actor.name,
        catalog,
        when,
      ).judge(schedule);
      if (after !== load) life.push({ before: load, after, change, acknowledged, caller, at: when });
      load = after;
    }
    schedule.add(claimsOf(load));
    lives.push(life);
    return load;
  }

  const [first = now] = instantsOf(`${addDays(dateIn(now, ZONE), -DAYS_BACK)}T0${FIRST_HOUR}:00`, ZONE);
  for (let slot = 0; slot < (DAYS_BACK + 2) * SLOTS_A_DAY; slot++) {
    const at = first + slot * SLOT;
    for (const tank of tanks) {
      const sold = (((tank.daily_usage ?? 0) * SLOT) / DAY) * (0.85 + random() * 0.3);
      levels.set(tank.id, Math.max(0, level(tank) - sold));
      if (slot % 3 === 0 && at <= now)
        readings.push({ tank_id: tank.id, read_at: at, volume: Math.round(level(tank)) });
    }

    const today = dateIn(at + SLOT / 2, ZONE);
    const onShift = [...drivers.entries()].filter(
      ([index, { time_off }]) =>
        index % 2 === Math.floor(slot / 3) % 2 &&
        !time_off.some(({ from, to }) => from <= addDays(today, 1) && addDays(today, -1) <= to),
    );
    // A few sites are overlooked in the last days, so that some tanks are urgent.
    const due = sites.filter(
      (site, index) =>
        urgency(site) < 1.6 && !(index % 11 === 3 && at > now - DAY && urgency(site) > (now - at) / DAY),
    );
    for (const [turn, site] of due
      .sort((a, b) => urgency(a) - urgency(b))
      .slice(0, onShift.length)
      .entries()) {
      const [index, driver] = onShift[(turn + slot) % onShift.length] ?? [0];
      const trailer = trailers[index];
      if (!trailer || urgency(site) >= 1.6) continue;
      const start = at + Math.floor(random() * 4) * 15 * 60_000;
      const assignments = stopsFor(catalog, [site, nearest(site, sites) as Site], trailer, level, at);
      const crew = {
        start_at: isoIn(start, ZONE),
        driver_id: driver?.id,
        tractor_id: tractors[index]?.id,
        trailer_id: trailer.id,
      };
      const unassigned = at > now + SLOT && random() < (at > now + DAY / 2 ? 0.5 : 0.25);
      const draft = {
        reference: `PO-${48_000 + lives.length}`,
        terminal_id: nearest(site, catalog.terminals.values())?.id,
        assignments,
      };
      const load = live(unassigned ? draft : { ...draft, ...crew }, at);
      if (!load || load.status === 'cancelled') continue;
      for (const { tank_id, quantity } of lineItemsOf(load)) {
        levels.set(tank_id, (levels.get(tank_id) ?? 0) + quantity);
      }
    }
  }
  runSomeLow(tanks, readings, schedule, now);
  // One tank has sold far less than usual, so its next load will not fit.
  const next = lives.find(([made]) => Date.parse(made?.after.start_at ?? '') > now + HOUR)?.[0]?.after;
  const slow = catalog.tanks.get(next?.assignments[0]?.line_items[0]?.tank_id ?? '');
  if (slow) readings.push({ tank_id: slow.id, read_at: now, volume: Math.round(safeFillOf(slow) * 0.9) });
  return { readings, lives };
}
