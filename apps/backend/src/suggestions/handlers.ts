import type { Site } from '@ullage/contract/records';
import { tanksAt } from '@ullage/dispatch/catalog';
import { readPlan } from '@ullage/dispatch/plan';
import { fillTruck } from '@ullage/dispatch/planner/fill-truck';
import { neighbourhood } from '@ullage/dispatch/planner/neighbours';
import { suggestLoads } from '@ullage/dispatch/planner/suggest';
import { servedTanks } from '@ullage/dispatch/planner/watch';
import { claimsOf } from '@ullage/dispatch/schedule';
import { HOUR } from '@ullage/dispatch/time';
import type { Handlers } from '../call.ts';
import { readLoad } from '../loads/read.ts';
import { finishPolitely } from '../politely.ts';
import { readGround } from '../tanks/ground.ts';

export const suggestionHandlers = {
  async listSuggestions({ hours, limit }, call) {
    const scope = { tanks: servedTanks(call.catalog), until: Date.now() + hours * HOUR, withFleet: true };
    const all = await finishPolitely(suggestLoads(await readGround(call, scope), hours));
    if (!limit) return all;
    const left_out = { items: all.items.splice(limit).length, uncovered: all.uncovered.splice(limit).length };
    return { ...all, left_out };
  },

  async fillTruck({ load, load_id }, call) {
    const { catalog, db, caller } = call;
    const stored = load_id ? await readLoad(db, caller.organizationId, load_id) : undefined;
    const { stops } = readPlan(load, catalog).plan;
    const neighboursOf = neighbourhood(catalog);
    const sites = new Set<Site>(stops.flatMap(({ site }) => (site ? [site, ...neighboursOf(site)] : [])));
    const ground = await readGround(call, {
      tanks: [...sites].flatMap(({ id }) => tanksAt(catalog, id)),
      until: Math.max(Date.now(), ...stops.map(({ window }) => window?.end ?? 0)),
      withFleet: true,
    });
    if (stored) ground.schedule.remove(claimsOf(stored));
    return fillTruck(load, ground);
  },
} satisfies Handlers;
