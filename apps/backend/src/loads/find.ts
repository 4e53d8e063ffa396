import type { Page } from '@ullage/contract/fields';
import type { Status } from '@ullage/contract/loads';
import type { ParsedInput } from '@ullage/contract/operations';
import { DAY } from '@ullage/dispatch/time';
import { fold } from '@ullage/dispatch/words';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Call } from '../call.ts';
import { pageOf, readCursor } from '../paging.ts';
import type { Tables } from '../store/tables.ts';
import { clueTo } from './search-text.ts';

type Filter = ParsedInput<'listLoads'>;
type Loads = SelectQueryBuilder<Tables, 'loads', object>;

/** A word that many loads share fills a page within this many, sooner than the index could list them all. */
const READ_FIRST = 2000;
const NO_LIMIT = 2 ** 31 - 1;

function filtered(
  loads: Loads,
  organizationId: string,
  { status, from, to, day, order, cursor }: Filter,
): Loads {
  let query = loads.where('organization_id', '=', organizationId);
  if (status) query = query.where('status', 'in', [...new Set(status.split(',') as Status[])]);
  if (from) query = query.where('starts_at', '>=', Date.parse(from));
  if (to) query = query.where('starts_at', '<', Date.parse(to));
  if (day) {
    const midnight = Date.parse(day);
    query = query
      .where('day', '=', day)
      .where('starts_at', '>', midnight - DAY * 0.625)
      .where('starts_at', '<', midnight + DAY * 1.5);
  }
  const after = readCursor(cursor, 'number', 'number');
  if (!after) return query;
  return query.where(
    sql<boolean>`(starts_at, number) ${sql.raw(order === 'asc' ? '>' : '<')} (${after[0]}, ${after[1]})`,
  );
}

/** A page of loads, each as its JSON text. */
export async function findLoads(filter: Filter, { backend, db, caller }: Call): Promise<Page<string>> {
  const { day, q, order, limit } = filter;
  const all = db.selectFrom('loads');
  const own = (loads: Loads) =>
    filtered(loads, caller.organizationId, filter).orderBy('starts_at', order).orderBy('number', order);
  // With a limit of its own, a subquery is run as it is written: the database cannot choose another index.
  const among = (loads: Loads, most: number) =>
    db.selectFrom(loads.selectAll().limit(sql.lit(most)).as('loads')) as unknown as Loads;
  const read = (loads: Loads) =>
    loads
      .select(['starts_at', 'number', 'document'])
      .limit(limit + 1)
      .execute();

  async function search(text: string) {
    const { scanned } = backend.store.loadsMatching(text);
    if (day || [...text].length < 3) return read(own(all.where(scanned)));
    // A number is seldom shared.
    if (!/\d{3}/.test(text)) {
      const first = await read(own(among(own(all), READ_FIRST).where(scanned)));
      if (first.length > limit) return first;
    }
    const { indexed } = backend.store.loadsMatching(clueTo(text));
    return read(own(among(all.where(indexed).where(scanned), NO_LIMIT)));
  }

  return pageOf(
    await (q ? search(fold(q)) : read(own(all))),
    limit,
    ({ starts_at, number }) => [starts_at, number],
    ({ document }) => document,
  );
}
