import type { Finding } from '@ullage/contract/findings';
import type { Trailer } from '@ullage/contract/records';
import { type Parcel, parcelsFor, weigh } from '../cargo.ts';
import { fitCompartments } from '../compartments.ts';
import { tenths } from '../gallons.ts';
import type { Line } from '../plan.ts';
import { dateIn, isoIn } from '../time.ts';
import { firstFreeStart } from '../trip.ts';
import { gal, timeWords } from '../words.ts';
import type { Case } from './rule.ts';

type Fix = Finding['fix'];

/** Brings a drop down to `gallons` by its first line, where that leaves something on it. */
export function reduceTo({ lines: [line], gallons: planned }: Parcel<Line>, gallons: number): Fix {
  const value = Math.floor(tenths(line.quantity - (planned - gallons)));
  return value > 0 ? { label: `Reduce to ${gal(value)}`, field: `${line.path}.quantity`, value } : undefined;
}

export const timeFix = (label: string, field: string, at: number, zone: string): Fix => ({
  label: `${label} ${timeWords(at, zone)}`,
  field,
  value: isoIn(at, zone),
});

export function freeStart({ plan, schedule, thresholds, now }: Case): Fix {
  const start = firstFreeStart(plan, schedule, thresholds, now);
  return start === undefined ? undefined : timeFix('Start', 'start_at', start, plan.zone);
}

export function stows(lines: Line[], trailer: Trailer): boolean {
  const parcels = parcelsFor(lines, trailer).map(({ gallons }) => gallons);
  return fitCompartments(trailer.compartments, parcels.filter(Boolean)) !== undefined;
}

/** A fix is a courtesy, so a large fleet is not searched to its end. */
const TRAILERS_TRIED = 30;

export function otherTrailer({ plan, duty, catalog, thresholds, now }: Case): Fix {
  const today = dateIn(duty?.start ?? now, catalog.organization.timezone);
  const suited = [...catalog.trailers.values()].filter(
    ({ id, archived, families, test_due }) =>
      !archived &&
      (test_due ?? today) >= today &&
      plan.lines.every(({ product }) => families.includes(product.family)) &&
      plan.stops.every(
        ({ site }) => !site?.allowed_trailer_ids?.length || site.allowed_trailer_ids.includes(id),
      ),
  );
  const found = suited
    .slice(0, TRAILERS_TRIED)
    .find(
      (trailer) =>
        weigh(plan.lines, trailer, plan.tractor).gross <= thresholds.max_gross_lb &&
        stows(plan.lines, trailer),
    );
  return found && { label: `Use trailer ${found.code}`, field: 'trailer_id', value: found.id };
}
