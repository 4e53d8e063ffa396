import type { Finding } from '@ullage/contract/findings';
import { tenths } from '../gallons.ts';
import { levelAt, type Outlook, roomAt } from '../projection.ts';
import { countsAt, type LoadDrop, projectionSpan, tankOutlook } from '../tank-outlook.ts';
import { gal, timeWords } from '../words.ts';
import { reduceTo } from './fixes.ts';
import type { Rule } from './rule.ts';
import { overCapacity } from './tank-capacity.ts';

export const tankOverfill: Rule = (judged) => {
  const { plan, catalog, thresholds, now } = judged;
  const refused = overCapacity(plan).map(({ lines }) => lines[0].tank);
  const earlierStops: (LoadDrop & { tank: string })[] = [];

  return judged.drops.flatMap((drop): Finding[] => {
    const { path, stop, tank } = drop.lines[0];
    const at = stop.window && countsAt(stop.window, thresholds, now);
    if (at === undefined || drop.gallons === 0 || refused.includes(tank)) return [];

    const others = tankOutlook(tank, projectionSpan(tank, at, catalog, now), judged, plan.loadId);
    const own = earlierStops.filter((earlier) => earlier.tank === tank.id);
    const outlook: Outlook<LoadDrop> =
      own.length === 0 ? others : { ...others, drops: [...others.drops, ...own].sort((a, b) => a.at - b.at) };
    earlierStops.push({
      tank: tank.id,
      at,
      gallons: drop.gallons,
      load_id: '',
      number: 'this load',
      status: 'planned',
    });

    const { gallons: room, over: already, limitedBy } = roomAt(outlook, at);
    if (drop.gallons <= room) return [];
    const over = tenths(drop.gallons - room + already);
    const level = levelAt(outlook, at);
    const passes = `passes its safe fill of ${gal(outlook.safeFill)} by ${gal(over)}`;
    const message = limitedBy
      ? `With these ${gal(drop.gallons)}, tank ${tank.code} ${passes} when ${limitedBy.number} drops, ${timeWords(limitedBy.at, stop.zone)}.`
      : level === undefined
        ? `Even from empty, tank ${tank.code} ${passes} with the drops within 24 hours of this one. Its level is unknown.`
        : `Tank ${tank.code} will hold ${gal(level)}, so ${gal(drop.gallons)} more ${passes}.`;
    return [
      {
        rule: 'tank_overfill',
        field: `${path}.quantity`,
        message,
        hint: `There is room for ${gal(room)}.`,
        extra: { over, room, level: level ?? null, safe_fill: outlook.safeFill },
        fix: reduceTo(drop, room),
      },
    ];
  });
};
