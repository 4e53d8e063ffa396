import type { Thresholds } from '@ullage/contract/accounts';
import type { Status } from '@ullage/contract/loads';
import type { Tank } from '@ullage/contract/records';
import type { Catalog } from './catalog.ts';
import { type Drop, freshReading, type Outlook, outlookOf } from './projection.ts';
import type { Need, Schedule } from './schedule.ts';
import { DAY, type Span } from './time.ts';

/** A drop is not blamed for an overfill further ahead than this. */
export const HORIZON = 30 * DAY;

export interface LoadDrop extends Drop {
  load_id: string;
  number: string;
  status: Status;
}

/** When the projection counts an open drop: at its window's start or now, until it is long overdue. */
export function countsAt(window: Span, thresholds: Thresholds, now: number): number | undefined {
  return now - window.end > thresholds.overdue_days * DAY ? undefined : Math.max(window.start, now);
}

/** The stretch whose drops bear on a tank's room at a moment. */
export function projectionSpan(
  tank: Tank,
  at: number,
  catalog: Catalog,
  now: number,
): Omit<Need, 'resource'> {
  const { thresholds } = catalog.organization;
  const reading = freshReading(catalog.tankFacts.get(tank.id), thresholds, now);
  const overdue = now - thresholds.overdue_days * DAY - 1;
  if (reading) return { start: Math.min(reading.at, overdue), end: at + HORIZON, deliveredSince: reading.at };
  return { start: Math.min(at - DAY - 1, at - DAY <= now ? overdue : Infinity), end: at + DAY + 1 };
}

/** A tank's outlook from the loads that claim it in a span. */
export function tankOutlook(
  tank: Tank,
  span: Span,
  { catalog, schedule, now }: { catalog: Catalog; schedule: Schedule; now: number },
  exceptLoad?: string,
): Outlook<LoadDrop> {
  const { thresholds } = catalog.organization;
  const facts = catalog.tankFacts.get(tank.id);
  // An open drop is not in the tank yet, even where the reading is from this very moment.
  const afterReading = (freshReading(facts, thresholds, now)?.at ?? 0) + 1;
  const drops: LoadDrop[] = [];
  for (const claim of schedule.drops(tank.id, span, exceptLoad)) {
    const { load_id, number, status, delivered, window, ordered } = claim;
    const at = delivered?.at ?? countsAt(window, thresholds, Math.max(now, afterReading));
    if (at !== undefined) drops.push({ load_id, number, status, at, gallons: delivered?.gallons ?? ordered });
  }
  return outlookOf(tank, facts, drops, thresholds, now);
}

/** The outlook if no further truck came. Open drops count from now at the earliest, so this leaves those made. */
export const withoutComing = (outlook: Outlook<LoadDrop>, now: number): Outlook<LoadDrop> => ({
  ...outlook,
  drops: outlook.drops.filter(({ at }) => at < now),
});
