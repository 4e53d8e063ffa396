import type { Thresholds } from '@ullage/contract/accounts';
import type { TankOutlook } from '@ullage/contract/tanks';
import { sumGallons } from '@ullage/dispatch/gallons';
import { levelAt, outlookOf, roomAt } from '@ullage/dispatch/projection';
import { instantOf, readGallons } from '../loads/typed-values.ts';
import type { LineForm, StopForm } from './load-form.ts';
import type { StopSite } from './use-editor.ts';

/** A tank at the moment of a stop's drop. */
export interface TankFill {
  tank: TankOutlook;
  safeFill: number;
  /** Just before the drop. Undefined without a recent reading. */
  level?: number;
  room: number;
  /** What this stop puts in. */
  gallons: number;
}

export const gallonsIn = ({ quantity }: LineForm): number => Math.max(0, Number(readGallons(quantity)) || 0);

/** For each stop, its tanks as the rules will see them: with other loads' drops, and this load's earlier ones. */
export function tankFills(
  stops: StopForm[],
  sites: StopSite[],
  { thresholds, now, loadId }: { thresholds: Thresholds; now: number; loadId?: string },
): TankFill[][] {
  const earlier: { tank: string; at: number; gallons: number }[] = [];
  return stops.map((stop, index) => {
    const { zone, tanks = [] } = sites[index] as StopSite;
    const at = Math.max(now, instantOf(stop.window_start, zone) ?? now);
    return tanks.map((tank) => {
      const drops = [
        ...tank.drops
          .filter((drop) => drop.load_id !== loadId)
          .map((drop) => ({ ...drop, at: Date.parse(drop.at) })),
        ...earlier.filter((drop) => drop.tank === tank.id),
      ];
      const outlook = outlookOf(tank, tank, drops, thresholds, now);
      const gallons = sumGallons(stop.line_items, (line) => (line.tank_id === tank.id ? gallonsIn(line) : 0));
      earlier.push({ tank: tank.id, at, gallons });
      return {
        tank,
        safeFill: outlook.safeFill,
        level: levelAt(outlook, at),
        room: roomAt(outlook, at).gallons,
        gallons,
      };
    });
  });
}
