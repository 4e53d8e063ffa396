import type { HistoryEntry } from '@ullage/contract/loads';
import { sql } from 'kysely';
import type { Handlers } from '../call.ts';
import { pageOf, readCursor } from '../paging.ts';

export const acknowledgedHandlers = {
  async listAcknowledgedWarnings({ from, to, rule, limit, cursor }, { db, caller }) {
    let query = db
      .selectFrom('history')
      .innerJoin('loads', 'loads.id', 'load_id')
      .select(['at', 'load_id', 'version', 'entry', 'number'])
      .where('history.organization_id', '=', caller.organizationId)
      // Written out, since a parameter would not match the partial index.
      .where(sql<boolean>`warnings > 0`);
    if (from) query = query.where('at', '>=', Date.parse(from));
    if (to) query = query.where('at', '<', Date.parse(to));
    if (rule) query = query.where('entry', 'like', `%"rule":"${rule}"%`);
    const after = readCursor(cursor, 'number', 'text', 'number');
    if (after)
      query = query.where(
        sql<boolean>`(at, load_id, version) < (${after[0]}, ${after[1]}, cast(${after[2]} as bigint))`,
      );
    const rows = await query
      .orderBy('at', 'desc')
      .orderBy('load_id', 'desc')
      .orderBy('version', 'desc')
      .limit(limit + 1)
      .execute();
    return pageOf(
      rows,
      limit,
      ({ at, load_id, version }) => [at, load_id, version],
      ({ entry, load_id, number }) => {
        const { diff: _, ...done }: HistoryEntry = JSON.parse(entry);
        return { ...done, load_id, load_number: `L-${number}` };
      },
    );
  },
} satisfies Handlers;
