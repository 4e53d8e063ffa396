import type { Thresholds } from '@ullage/contract/accounts';
import type { LoadRisks } from '@ullage/contract/board';
import type { Load } from '@ullage/contract/loads';
import { balancesOf } from '../balance.ts';
import { HOUR, MINUTE } from '../time.ts';
import { durationWords } from '../words.ts';

export const severities = ['late', 'risk', 'paperwork'] as const;

/** Why a load needs a dispatcher. */
export interface Concern {
  severity: (typeof severities)[number];
  /** Two or three words. */
  label: string;
  message: string;
}

/** Drivers report by phone, so a step that is this little overdue is no news. */
const GRACE = 15 * MINUTE;
/** A load should have its driver this long before its window opens. */
const NOTICE = 2 * HOUR;

const riskLabels: Record<string, string> = {
  runout: 'Runout',
  tank_overfill: 'Will not fit',
  tank_red_tagged: 'Red tag',
  driver_pto: 'Driver is off',
  driver_unqualified: 'Driver’s papers',
  driver_not_carded: 'No card',
  double_booked: 'Double booked',
  window_missed: 'Misses window',
  shift_too_long: 'Long shift',
};

/** What a rule objects to, in two or three words. */
export const riskLabel = (rule: string): string => riskLabels[rule] ?? 'Breaks a rule';

function byTheClock(load: Load, thresholds: Thresholds, now: number): Concern | undefined {
  const since = (at: number) => durationWords(Math.abs(now - at));
  const risk = (label: string, message: string): Concern => ({ severity: 'risk', label, message });
  const ends = load.assignments.map(({ window_end }) => Date.parse(window_end));
  // A truck on the road may have made its earlier stops already.
  const closes = load.status === 'loaded' ? Math.max(...ends) : Math.min(...ends);
  if (closes < now)
    return { severity: 'late', label: 'Late', message: `Its window closed ${since(closes)} ago.` };

  const opens = Date.parse(load.assignments[0]?.window_start ?? '');
  const [start, end] = [Date.parse(load.start_at ?? ''), Date.parse(load.end_at ?? '')];
  if (load.status === 'planned' && start < now)
    return risk('Not dispatched', `It was to start ${since(start)} ago, and is not dispatched.`);
  if (load.status === 'planned' && !(load.driver_id && load.start_at) && opens - now < NOTICE)
    return risk(load.driver_id ? 'Not dispatched' : 'No driver', `Its window closes in ${since(closes)}.`);
  const loaded = start + thresholds.loading_minutes * MINUTE;
  if (load.status === 'dispatched' && loaded + GRACE < now)
    return risk('Not loaded', `It was due out of the terminal ${since(loaded)} ago.`);
  if (load.status === 'loaded' && end + GRACE < now)
    return risk('Running behind', `The truck was due back ${since(end)} ago, and has not delivered.`);
  return undefined;
}

function ofPaperwork(load: Load, { tolerance_pct }: Thresholds): Concern[] {
  const concern = (label: string, message: string): Concern[] => [{ severity: 'paperwork', label, message }];
  if (!load.bol) return concern('No BOL', 'Its bill of lading is not entered, so it cannot be reconciled.');
  if (load.gallons_assumed) return concern('No drops', 'The gallons dropped are not entered.');
  if (balancesOf(load, tolerance_pct).every(({ within }) => within)) return [];
  return concern('Gallons differ', `Lifted and dropped gallons differ by more than ${tolerance_pct}%.`);
}

/** What needs attention on a load at this moment, the worst first. */
export function concernsOf(
  load: Load,
  risks: LoadRisks['risks'],
  thresholds: Thresholds,
  now: number,
): Concern[] {
  if (load.status === 'delivered') return ofPaperwork(load, thresholds);
  if (load.status === 'reconciled' || load.status === 'cancelled') return [];
  // A hold is deliberate, so only a tank running dry meanwhile is news.
  const held = load.status === 'on_hold';
  const timing = held ? undefined : byTheClock(load, thresholds, now);
  const found = risks
    .filter(({ rule }) => !held || rule === 'runout')
    .map(
      ({ rule, message }): Concern => ({
        severity: 'risk',
        label: riskLabel(rule),
        message,
      }),
    );
  if (!timing) return found;
  return timing.severity === 'late' ? [timing, ...found] : [...found, timing];
}
