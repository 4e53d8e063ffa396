import { type Claim, type Need, Schedule } from '@ullage/dispatch/schedule';
import { sql } from 'kysely';
import type { Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';

/** Resource, start, end, and where its range before ended: a claim that spans two is read with the first. */
type Range = [string, number, number, number];

function mergeNeeds(needs: Need[]): Range[] {
  const latest = new Map<string, Range>();
  const ranges: Range[] = [];
  for (const { resource, start, end } of needs.toSorted((a, b) => a.start - b.start)) {
    const last = latest.get(resource);
    if (last && start <= last[2]) last[2] = Math.max(last[2], Math.ceil(end));
    else {
      const range: Range = [resource, Math.floor(start), Math.ceil(end), last?.[2] ?? 0];
      latest.set(resource, range);
      ranges.push(range);
    }
  }
  return ranges;
}

/** The claims that any number of judgements need, in one query. Resources must come from the caller's catalog. */
export async function readClaims(store: Store, db: Db, needs: Need[]): Promise<Claim[]> {
  if (needs.length === 0) return [];
  const { rows } = await sql<{ claims: string | null }>`
    select (
      select string_agg(claim, ',') from claims
      where resource = item.value->>0 and until > cast(item.value->>1 as bigint)
        and since < cast(item.value->>2 as bigint) and since >= cast(item.value->>3 as bigint)
    ) as claims
    from ${store.listOf(mergeNeeds(needs))}`.execute(db);
  return JSON.parse(`[${rows.flatMap(({ claims }) => claims ?? []).join(',')}]`);
}

export const readSchedule = async (store: Store, db: Db, needs: Need[]): Promise<Schedule> =>
  new Schedule(await readClaims(store, db, needs));
