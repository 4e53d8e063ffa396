import { type Load, lineItemsOf } from '@ullage/contract/loads';
import { sumGallons } from '@ullage/dispatch/gallons';
import { DAY, isoIn } from '@ullage/dispatch/time';
import { gal, timeWords } from '@ullage/dispatch/words';

type Stop = Load['assignments'][number];

const viewerZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

const zoneNames = new Map<string, Intl.DateTimeFormat>();

function readZoneLabel(at: number, timeZone: string): string {
  if (isoIn(at, timeZone) === isoIn(at, viewerZone)) return '';
  const format =
    zoneNames.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'short' });
  zoneNames.set(timeZone, format);
  return format.formatToParts(at).find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}

/** Asking `Intl` is the slowest part of drawing a row, and a day's windows open at few distinct times. */
const zoneLabels = new Map<string, string>();

/** "CST" where the zone's clock differs from the viewer's at that moment, else nothing. */
export function zoneLabel(at: number, timeZone: string): string {
  const key = `${timeZone} ${at}`;
  const label = zoneLabels.get(key) ?? readZoneLabel(at, timeZone);
  zoneLabels.set(key, label);
  return label;
}

/** "22:00–04:00 +1", on the site's clock. */
export function windowWords({
  window_start: start,
  window_end: end,
}: Pick<Stop, 'window_start' | 'window_end'>): string {
  const days = (Date.parse(end.slice(0, 10)) - Date.parse(start.slice(0, 10))) / DAY;
  return `${start.slice(11, 16)}–${end.slice(11, 16)}${days > 0 ? ` +${days}` : ''}`;
}

/** "22:00–04:00 +1 MST": the first window, with its zone where that is not the viewer's. */
export function firstWindowOf({ assignments: [first] }: Load): string {
  return first
    ? `${windowWords(first)} ${zoneLabel(Date.parse(first.window_start), first.timezone)}`.trim()
    : '';
}

/** When something was done, on the viewer's own clock. */
export const momentWords = (instant: string): string => timeWords(Date.parse(instant), viewerZone);

/** The date, at the first site, on which the first window opens. */
export const dayOf = (load: Load): string => load.assignments[0]?.window_start.slice(0, 10) ?? '';

export const sitesOf = (load: Load): string => load.assignments.map(({ site_name }) => site_name).join(' → ');

export const gallonsOf = (load: Load): number => sumGallons(lineItemsOf(load), ({ quantity }) => quantity);

export const productsOf = (load: Load): string =>
  [...new Set(lineItemsOf(load).map(({ product_name }) => product_name))].join(', ');

/** "Maple Street · 06:00–12:00 · 8,500 gal" */
export const summaryOf = (load: Load): string =>
  [sitesOf(load), firstWindowOf(load), gal(gallonsOf(load))].join(' · ');

/** "Rosa Vance · T-1 · from 05:15" */
export const crewWords = ({ driver_name, trailer_code, start_at }: Load): string =>
  [driver_name ?? 'Unassigned', trailer_code, start_at && `from ${start_at.slice(11, 16)}`]
    .filter(Boolean)
    .join(' · ');
