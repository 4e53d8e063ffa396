import { notFound } from '@ullage/contract/errors';
import type { Load } from '@ullage/contract/loads';
import type { Handlers, JsonText } from '../call.ts';
import { pageOf, pageOfJson, readCursor } from '../paging.ts';
import type { Db } from '../store/tables.ts';
import { findLoads } from './find.ts';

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
