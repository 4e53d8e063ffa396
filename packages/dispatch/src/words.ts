import type { Status } from '@ullage/contract/loads';
import type { Tank } from '@ullage/contract/records';
import { isoIn, MINUTE } from './time.ts';

const figures = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });
const days = new Intl.DateTimeFormat('en-US', {
  timeZone: 'UTC',
  weekday: 'short',
  month: 'short',
  day: 'numeric',
});

export const figure = (value: number): string => figures.format(value);
export const gal = (gallons: number): string => `${figure(gallons)} gal`;
export const lb = (pounds: number): string => `${figure(Math.ceil(pounds))} lb`;

/** "2027-06-08" → "Tue Jun 8" */
export const dayWords = (date: string): string => days.format(Date.parse(date)).replace(',', '');

/** "Tue Jun 8, 06:00", on the zone's clock. */
export function timeWords(at: number, zone: string): string {
  const iso = isoIn(at, zone);
  return `${dayWords(iso.slice(0, 10))}, ${iso.slice(11, 16)}`;
}

/** "1 h 30 min" */
export function durationWords(milliseconds: number): string {
  const minutes = Math.round(milliseconds / MINUTE);
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return `${minutes} min`;
  return minutes % 60 === 0 ? `${hours} h` : `${hours} h ${minutes % 60} min`;
}

export const tankWords = (tank: Pick<Tank, 'code'>): string => `tank ${tank.code}`;
export const statusWords = (status: Status): string => status.replace('_', ' ');

/** Text as it is compared in a search: without case, accents or doubled spaces. */
export const fold = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim();
