import { instantsOf, isoIn } from '@ullage/dispatch/time';

const plainGallons = /^(-?(?:\d{1,3}(?:[, ]\d{3})+|\d*)(?:\.\d*)?) ?(?:gal(?:lons?)?)?$/i;

/** "8,500 gal" is 8500. Blank is nothing, not zero, and other text is passed on for the rules to refuse. */
export function readGallons(typed: string): number | string | undefined {
  const text = typed.trim();
  if (text === '') return undefined;
  const digits = plainGallons.exec(text)?.[1] ?? '';
  return /\d/.test(digits) ? Number(digits.replace(/[, ]/g, '')) : text;
}

/** The instant that a time means at a site, if it is one. Of two, the first. */
export const instantOf = (time: string, zone: string): number | undefined =>
  Number.isNaN(Date.parse(time)) ? undefined : instantsOf(time, zone)[0];

/** A time as a `datetime-local` input holds it: on the site's clock, with no offset. */
export const wallTime = (time: string, zone: string): string =>
  (/(Z|[+-]\d\d:\d\d)$/.test(time) && Date.parse(time) ? isoIn(Date.parse(time), zone) : time).slice(0, 16);
