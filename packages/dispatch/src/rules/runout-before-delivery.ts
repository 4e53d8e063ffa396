import { levelAt, whenDownTo } from '../projection.ts';
import { projectionSpan, tankOutlook } from '../tank-outlook.ts';
import { HOUR } from '../time.ts';
import { timeWords } from '../words.ts';
import { timeFix } from './fixes.ts';
import type { Rule } from './rule.ts';

export const runoutBeforeDelivery: Rule = (judged) => {
  const { plan, catalog, thresholds, now } = judged;
  return judged.drops.flatMap(({ lines: [{ path, stop, tank }] }) => {
    const opens = stop.window?.start ?? now;
    if (opens <= now || opens - now > thresholds.runout_hours * HOUR) return [];
    const all = tankOutlook(tank, projectionSpan(tank, opens, catalog, now), judged, plan.loadId);
    // A load on hold may never come.
    const outlook = {
      ...all,
      drops: all.drops.filter(({ status, at }) => status !== 'on_hold' && at < opens),
    };
    if (levelAt(outlook, opens) !== 0) return [];

    const since = Math.max(now, outlook.drops.at(-1)?.at ?? now);
    const dry = whenDownTo(outlook, 0, since) ?? opens;
    if (dry >= opens) return [];
    const low = Math.max(now, Math.floor((whenDownTo(outlook, tank.low_level, since) ?? now) / HOUR) * HOUR);
    const when =
      dry <= now ? 'is projected to be dry already' : `runs dry about ${timeWords(dry, stop.zone)}`;
    return {
      rule: 'runout_before_delivery',
      field: `${path}.tank_id`,
      message: `Tank ${tank.code} ${when}, and the window opens only ${timeWords(opens, stop.zone)}.`,
      fix: timeFix('Open the window', `${stop.path}.window_start`, low - (low % 60_000), stop.zone),
    };
  });
};
