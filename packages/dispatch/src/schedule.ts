import type { Load, Status } from '@ullage/contract/loads';
import { tenths } from './gallons.ts';
import { overlaps, type Span } from './time.ts';

/** A load's hold on a tank, driver, tractor or trailer: all that rules need to know of other loads. */
export interface Claim extends Span {
  resource: string;
  load_id: string;
  number: string;
  status: Status;
}

export interface TankClaim extends Claim {
  window: Span;
  /** The site's date on which the window opens. */
  day: string;
  reference: string;
  ordered: number;
  delivered?: { at: number; gallons: number };
}

/** The claims on one resource, in one stretch of time, that a judgement depends on. */
export interface Need extends Span {
  resource: string;
  /** What was delivered before this is of no interest, even within the stretch. */
  deliveredSince?: number;
}

/** A load's stop at a site: its claims on the tanks there, with what they share said once. */
interface Visit extends Omit<TankClaim, 'ordered' | 'delivered'> {
  deliveredAt?: number;
  tanks: [tank: string, ordered: number, dropped: number][];
}

/** Claims in the form in which they are stored. */
export type Booking = Claim | Visit;

export function bookingsOf(load: Load): Booking[] {
  if (load.status === 'cancelled') return [];
  const { id: load_id, number, status, reference } = load;
  const deliveredAt = load.delivered_at ? Date.parse(load.delivered_at) : undefined;

  const bookings: Booking[] = load.assignments.map(({ site_id, window_start, window_end, line_items }) => {
    const window = { start: Date.parse(window_start), end: Date.parse(window_end) };
    const tanks = new Map<string, Visit['tanks'][number]>();
    for (const { tank_id, quantity, dropped = quantity } of line_items) {
      const [, ordered = 0, droppedBefore = 0] = tanks.get(tank_id) ?? [];
      tanks.set(tank_id, [tank_id, tenths(ordered + quantity), tenths(droppedBefore + dropped)]);
    }
    return {
      resource: site_id,
      load_id,
      number,
      status,
      start: Math.min(window.start, deliveredAt ?? Infinity),
      end: Math.max(window.end, deliveredAt ?? 0),
      window,
      day: window_start.slice(0, 10),
      reference,
      deliveredAt,
      tanks: [...tanks.values()],
    };
  });

  if (!load.start_at || !load.end_at) return bookings;
  const start = Date.parse(load.start_at);
  const end = Math.min(Date.parse(load.end_at), deliveredAt ?? Infinity);
  for (const resource of [load.driver_id, load.tractor_id, load.trailer_id]) {
    if (resource && start < end) bookings.push({ resource, load_id, number, status, start, end });
  }
  return bookings;
}

export function claimsIn(bookings: Booking[]): Claim[] {
  const claims: (Claim | TankClaim)[] = [];
  for (const booking of bookings) {
    if (!('tanks' in booking)) {
      claims.push(booking);
      continue;
    }
    const { load_id, number, status, start, end, window, day, reference, deliveredAt: at } = booking;
    for (const [resource, ordered, gallons] of booking.tanks) {
      const delivered = at === undefined ? undefined : { at, gallons };
      claims.push({
        resource,
        load_id,
        number,
        status,
        start,
        end,
        window,
        day,
        reference,
        ordered,
        delivered,
      });
    }
  }
  return claims;
}

export const claimsOf = (load: Load): Claim[] => claimsIn(bookingsOf(load));

/** How many of the claims, which are sorted, start before a moment. */
function countBefore(claims: Claim[], moment: number): number {
  let [low, high] = [0, claims.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((claims[middle] as Claim).start < moment) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Claims by resource and time. A batch adds to it as it goes, so each load is judged after those before it. */
export class Schedule {
  readonly #byResource = new Map<string, { claims: Claim[]; longest: number }>();

  constructor(claims: Claim[] = []) {
    this.add(claims);
  }

  add(claims: Claim[]): void {
    for (const claim of claims) {
      let held = this.#byResource.get(claim.resource);
      if (!held) {
        held = { claims: [], longest: 0 };
        this.#byResource.set(claim.resource, held);
      }
      if ((held.claims.at(-1)?.start ?? 0) <= claim.start) held.claims.push(claim);
      else held.claims.splice(countBefore(held.claims, claim.start + 1), 0, claim);
      held.longest = Math.max(held.longest, claim.end - claim.start);
    }
  }

  remove(load: Load): void {
    for (const { resource } of claimsOf(load)) {
      const held = this.#byResource.get(resource);
      if (held) held.claims = held.claims.filter(({ load_id }) => load_id !== load.id);
    }
  }

  /** The trips of a driver, tractor or trailer that overlap a span, by their start. */
  trips(resource: string, span: Span, exceptLoad?: string): Claim[] {
    const held = this.#byResource.get(resource);
    if (!held) return [];
    return held.claims
      .slice(countBefore(held.claims, span.start - held.longest), countBefore(held.claims, span.end))
      .filter((claim) => overlaps(claim, span) && claim.load_id !== exceptLoad);
  }

  drops(tank: string, span: Span, exceptLoad?: string): TankClaim[] {
    return this.trips(tank, span, exceptLoad) as TankClaim[];
  }
}
