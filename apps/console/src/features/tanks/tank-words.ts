import type { Forecast, Obstacle, Urgency } from '@ullage/contract/forecasts';
import type { ReadingFlag } from '@ullage/contract/tanks';
import { DAY, HOUR, MINUTE } from '@ullage/dispatch/time';
import { timeWords } from '@ullage/dispatch/words';
import { count } from '../../ui/count.ts';
import { zoneLabel } from '../loads/load-words.ts';

export const urgencyLabels: Record<Urgency, string> = {
  must_go: 'Must go',
  should_go: 'Should go',
  could_go: 'Could go',
  not_yet: 'Not yet',
  unknown: 'Unknown',
};

export const obstacleLabels: Record<Obstacle, string> = {
  red_tagged: 'Red-tagged',
  no_reading: 'No reading',
  old_reading: 'Reading too old',
  no_usage: 'No usage',
  no_trailer: 'No trailer suits',
};

export const flagLabels: Record<ReadingFlag, string> = {
  over_capacity: 'more than the tank holds',
  unexplained_jump: 'a jump that no delivery explains',
};

export const tankName = ({ site_name, tank_code }: Forecast): string => `${site_name}, tank ${tank_code}`;

/** A length of time, no finer than a forecast deserves. */
export function roughly(length: number): string {
  if (length < HOUR) return `${Math.max(0, Math.round(length / MINUTE))} min`;
  return length < 2 * DAY ? `${Math.round(length / HOUR)} h` : count(Math.round(length / DAY), 'day');
}

/** A moment on a site's clock, with the zone where that is not the viewer's. */
export const siteTimeWords = (instant: string, zone: string): string =>
  `${timeWords(Date.parse(instant), zone)} ${zoneLabel(Date.parse(instant), zone)}`.trim();
