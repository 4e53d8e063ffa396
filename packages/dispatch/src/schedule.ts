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
export type Booking = (Claim & Pick<Visit, 'deliveredAt'>) | Visit;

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
    if (resource && start < end)
      bookings.push({ resource, load_id, number, status, start, end, deliveredAt });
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

/** Stored loads that start together go by their ids, whenever they are added. Any other id is not as long. */
const follows = ({ start, load_id }: Claim, other: Claim | undefined) =>
  !other ||
  other.start < start ||
  (other.start === start && (other.load_id <= load_id || other.load_id.length !== load_id.length));

/** One resource's claims, by their start. One that two schedules share is copied before it is changed. */
interface Lane {
  claims: Claim[];
  longest: number;
  shared: boolean;
}

/** Claims by resource and time. A batch adds to it as it goes, so each load is judged after those before it. */
export class Schedule {
  readonly #lanes = new Map<string, Lane>();

  constructor(claims: Claim[] = []) {
    this.add(claims);
  }

  get size(): number {
    let size = 0;
    for (const { claims } of this.#lanes.values()) size += claims.length;
    return size;
  }

  /** Takes in another's resources as they are now. What either does afterwards, the other does not see. */
  include(other: Schedule): void {
    for (const [resource, lane] of other.#lanes) {
      lane.shared = true;
      this.#lanes.set(resource, lane);
    }
  }

  add(claims: Claim[]): void {
    for (const claim of claims) {
      let lane = this.#lanes.get(claim.resource);
      if (!lane || lane.shared) {
        lane = { claims: lane?.claims.slice() ?? [], longest: lane?.longest ?? 0, shared: false };
        this.#lanes.set(claim.resource, lane);
      }
      if (follows(claim, lane.claims.at(-1))) lane.claims.push(claim);
      else {
        let place = countBefore(lane.claims, claim.start + 1);
        while (!follows(claim, lane.claims[place - 1])) place--;
        lane.claims.splice(place, 0, claim);
      }
      lane.longest = Math.max(lane.longest, claim.end - claim.start);
    }
  }

  remove(claims: Claim[]): void {
    const loads = new Set(claims.map(({ load_id }) => load_id));
    for (const resource of new Set(claims.map((claim) => claim.resource))) {
      const lane = this.#lanes.get(resource);
      if (!lane) continue;
      const left = lane.claims.filter(({ load_id }) => !loads.has(load_id));
      // An empty one would hide the claims of a tank that has since moved to another site.
      if (left.length === 0) this.#lanes.delete(resource);
      else this.#lanes.set(resource, { claims: left, longest: lane.longest, shared: false });
    }
  }

  /** The trips of a driver, tractor or trailer that overlap a span, by their start. */
  trips(resource: string, span: Span, exceptLoad?: string): Claim[] {
    const lane = this.#lanes.get(resource);
    if (!lane) return [];
    const found: Claim[] = [];
    for (let at = countBefore(lane.claims, span.start - lane.longest); at < lane.claims.length; at++) {
      const claim = lane.claims[at] as Claim;
      if (claim.start >= span.end) break;
      if (overlaps(claim, span) && claim.load_id !== exceptLoad) found.push(claim);
    }
    return found;
  }

  drops(tank: string, span: Span, exceptLoad?: string): TankClaim[] {
    return this.trips(tank, span, exceptLoad) as TankClaim[];
  }
}
