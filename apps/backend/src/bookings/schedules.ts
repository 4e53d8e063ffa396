import type { Load } from '@ullage/contract/loads';
import type { Catalog } from '@ullage/dispatch/catalog';
import { type Booking, bookingsOf, claimsIn, type Need, Schedule } from '@ullage/dispatch/schedule';
import { DAY } from '@ullage/dispatch/time';
import type { Compilable } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Transaction } from '../store/connection.ts';
import type { Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { deleting, inserting, type Range, rangesOf, readBookings } from './rows.ts';

const CLAIMS_HELD = 250_000;
/** Work moves forward in time, and little is booked yet where it is going. */
const READ_AHEAD = 14 * DAY;

/** A run of an organization's revisions, each of which this backend has written itself. */
interface Streak {
  revision: number;
  writing: boolean;
}

/** All the claims on a site, a driver or a truck within a range. It is true only while its streak lasts. */
interface Held {
  streak: Streak;
  range: Range;
  schedule: Schedule;
}

/** The bookings, as one write sees and changes them. */
export interface Rebooking {
  read(needs: Need[], catalog: Catalog): Promise<Schedule>;
  /** The statements that store the bookings of some loads, in place of others', which are deleted at once. */
  replace(replaced: Load[], loads: Load[]): Compilable[];
  end(committed: boolean): void;
}

const covers = (held: Range, { start, end, deliveredSince }: Range) =>
  held.start <= start && end <= held.end && held.deliveredSince <= deliveredSince;

/**
 * Reads the claims that judgements need, and holds them in memory. Every call and every write first learns its
 * organization's revision from the database. One that this backend did not write ends the streak, so nothing is stale.
 */
export class Schedules {
  readonly #streaks = new Map<string, Streak>();
  readonly #held = new LRUCache<string, Held>({
    maxSize: CLAIMS_HELD,
    sizeCalculation: ({ schedule }) => schedule.size + 5,
  });

  constructor(private readonly store: Store) {}

  /** No older than `revision`. Resources must come from the caller's catalog. */
  read(revision: number, needs: Need[], catalog: Catalog): Promise<Schedule> {
    const { id } = catalog.organization;
    let streak = this.#streaks.get(id);
    // A write under way may have committed that revision, and be about to say so.
    if (!streak || streak.revision < revision)
      streak = streak?.writing ? undefined : this.#begin(id, revision);
    const before = streak?.revision;
    const unchanged = () => !streak?.writing && streak?.revision === before;
    return this.#gather(this.store.reader, rangesOf(needs, catalog), streak, unchanged);
  }

  /** For a transaction that holds the organization's lock, and will make `revision`. */
  open(
    organizationId: string,
    revision: number,
    { trx, send }: Pick<Transaction, 'trx' | 'send'>,
  ): Rebooking {
    const known = this.#streaks.get(organizationId);
    const streak = known?.revision === revision - 1 ? known : this.#begin(organizationId, revision - 1);
    streak.writing = true;
    const changes: [old: Booking[], fresh: Booking[]][] = [];
    const unchanged = () => changes.length === 0;
    return {
      read: async (needs, catalog) => {
        const wanted = rangesOf(needs, catalog);
        const schedule = await this.#gather(trx, wanted, streak, unchanged);
        // Memory has none of this write's own changes yet, and the database may have some.
        const claims = (bookings: Booking[]) =>
          claimsIn(bookings.filter(({ resource }) => wanted.has(resource)));
        for (const [old, fresh] of changes) {
          schedule.remove(claims([...old, ...fresh]));
          schedule.add(claims(fresh));
        }
        return schedule;
      },
      replace: (replaced, loads) => {
        const [old, fresh] = [replaced.flatMap(bookingsOf), loads.flatMap(bookingsOf)];
        changes.push([old, fresh]);
        send(deleting(this.store, old));
        return inserting(this.store, fresh);
      },
      end: (committed) => {
        streak.writing = false;
        if (!committed) return;
        for (const [old, fresh] of changes) {
          for (const booking of old) this.#change(streak, booking, 'remove');
          for (const booking of fresh) this.#change(streak, booking, 'add');
        }
        streak.revision = revision;
      },
    };
  }

  #begin(organizationId: string, revision: number): Streak {
    const streak = { revision, writing: false };
    this.#streaks.set(organizationId, streak);
    return streak;
  }

  #change(streak: Streak, booking: Booking, how: 'add' | 'remove'): void {
    const held = this.#held.peek(booking.resource);
    if (held?.streak !== streak) return;
    held.schedule[how](claimsIn([booking]));
    // Only a new value is measured again.
    this.#held.set(booking.resource, { ...held });
  }

  /** Without a streak, memory is left alone. What is read is held only if the streak is `unchanged` by then. */
  async #gather(
    db: Db,
    wanted: Map<string, Range[]>,
    streak: Streak | undefined,
    unchanged: () => boolean,
  ): Promise<Schedule> {
    const all = new Schedule();
    const missing: Range[][] = [];
    for (const [resource, ranges] of wanted) {
      const held = this.#held.get(resource);
      if (held && held.streak === streak && ranges.every((range) => covers(held.range, range))) {
        all.include(held.schedule);
      } else {
        if (streak && unchanged()) (ranges.at(-1) as Range).end += READ_AHEAD;
        missing.push(ranges);
      }
    }
    for (const [resource, schedule] of await readBookings(this.store, db, missing)) {
      all.include(schedule);
      const range = wanted.get(resource)?.at(-1) as Range;
      if (streak && unchanged()) this.#held.set(resource, { streak, range, schedule });
    }
    return all;
  }
}
