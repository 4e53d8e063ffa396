import { MAX_STOPS } from '@ullage/contract/loads';
import type { Site, Tank } from '@ullage/contract/records';
import type { PartialDraft } from '@ullage/contract/runs';
import { isoIn } from '@ullage/dispatch/time';
import type { Window } from './decide/window.ts';
import { distinct, groupsOf, type Mark, only, textOf } from './scan/marks.ts';
import type { Sifted } from './sift/sift.ts';

/** One visit to a site, as far as it is settled. */
export interface Stop {
  site?: Site;
  window?: Window;
  /** `product_id` is the product that was asked for, while its tank is open. */
  drops: { tank?: Tank; product_id?: string; gallons?: number }[];
  marks: Mark[];
}

const oneTruck = /\bsplit\b|\b(?:same|one|single) (?:truck|trip|load|run)\b/i;

function assignmentOf({ site, window, drops }: Stop): PartialDraft['assignments'][number] {
  // Until the site is known, a time has no offset, and so is local to whichever site is chosen.
  const time = (at: number, zone: string) => isoIn(at, zone).slice(0, site ? undefined : 16);
  return {
    ...(site && { site_id: site.id }),
    ...(window && {
      window_start: time(window.start, window.zone),
      window_end: time(window.end, window.zone),
    }),
    line_items: drops.map(({ tank, product_id = tank?.product_id, gallons }) => ({
      ...(tank && { tank_id: tank.id }),
      ...(product_id && { product_id }),
      ...(gallons && { quantity: gallons }),
    })),
  };
}

/** A load for each stop, unless the message asks for one truck: then a load for each day. */
export function draftsOf(stops: Stop[], marks: Mark[], { notes }: Sifted, text: string): PartialDraft[] {
  const written = (marks: Mark[]) => textOf(marks, text).replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ');
  const shared = oneTruck.test(text) && stops.length <= MAX_STOPS;
  const references = only(marks, 'reference').slice(0, MAX_STOPS);
  const note = groupsOf(notes, ({ sentence }) => sentence)
    .map(written)
    .join('\n');
  return groupsOf(stops, (stop) => (shared ? stop.window?.day : stop)).map((trip) => {
    const sentences = trip.flatMap((stop) => stop.marks.map(({ sentence }) => sentence));
    const own = references.filter(({ sentence }) => sentences.includes(sentence));
    const reference = distinct((own.length > 0 ? own : references).map((mark) => written([mark]))).join(', ');
    return {
      ...(reference && { reference: reference.slice(0, 200) }),
      ...(note && { notes: note.slice(0, 4000).replace(/\p{Cs}$/u, '') }),
      assignments: trip.map(assignmentOf),
    };
  });
}
