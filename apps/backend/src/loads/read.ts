import { notFound } from '@ullage/contract/errors';
import type { Page } from '@ullage/contract/fields';
import type { Load, Status } from '@ullage/contract/loads';
import type { ParsedInput } from '@ullage/contract/operations';
import { DAY } from '@ullage/dispatch/time';
import { fold } from '@ullage/dispatch/words';
import { sql } from 'kysely';
import type { Call, Handlers, JsonText } from '../call.ts';
import { pageOf, pageOfJson, readCursor } from '../paging.ts';
import type { Db } from '../store/tables.ts';

export async function readLoads(db: Db, organizationId: string, ids: string[]): Promise<Map<string, Load>> {
  const rows = await db
    .selectFrom('loads')
    .select(['id', 'organization_id', 'document'])
    .where('id', 'in', ids)
    .execute();
  // Filtered here, so that the database can only choose the index on id.
  const own = rows.filter(({ organization_id }) => organization_id === organizationId);
  return new Map(own.map(({ id, document }) => [id, JSON.parse(document)]));
}

export async function readLoad(db: Db, organizationId: string, id: string): Promise<Load> {
  const load = (await readLoads(db, organizationId, [id])).get(id);
  if (!load) throw notFound('load', 'id');
  return load;
}

/** A page of loads, each as its JSON text. */
export async function findLoads(
  input: ParsedInput<'listLoads'>,
  { backend, db, caller }: Call,
): Promise<Page<string>> {
  const { status, from, to, day, q, order, limit, cursor } = input;
  let query = db
    .selectFrom('loads')
    .select(['starts_at', 'number', 'document'])
    .where('organization_id', '=', caller.organizationId);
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
  if (q) query = query.where(backend.store.loadsMatching(fold(q)));
  const after = readCursor(cursor, 'number', 'number');
  if (after) {
    query = query.where(
      sql<boolean>`(starts_at, number) ${sql.raw(order === 'asc' ? '>' : '<')} (${after[0]}, ${after[1]})`,
    );
  }
  const rows = await query
    .orderBy('starts_at', order)
    .orderBy('number', order)
    .limit(limit + 1)
    .execute();
  return pageOf(
    rows,
    limit,
    ({ starts_at, number }) => [starts_at, number],
    ({ document }) => document,
  );
}

export const readHandlers = {
  listLoads: async (input, call) => pageOfJson(await findLoads(input, call)),

  getLoad: ({ id }, { db, caller }) => readLoad(db, caller.organizationId, id),

  async listLoadHistory({ id, limit, cursor }, { db, caller }): Promise<JsonText> {
    await readLoad(db, caller.organizationId, id);
    const [after = 0] = readCursor(cursor, 'number') ?? [];
    const rows = await db
      .selectFrom('history')
      .select(['version', 'entry'])
      .where('load_id', '=', id)
      .where('version', '>', Math.max(0, Math.min(after, 2 ** 31 - 1)))
      .orderBy('version')
      .limit(limit + 1)
      .execute();
    return pageOfJson(
      pageOf(
        rows,
        limit,
        ({ version }) => [version],
        ({ entry }) => entry,
      ),
    );
  },
} satisfies Handlers;
