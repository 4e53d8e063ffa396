import type { HistoryEntry } from '@ullage/contract/loads';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Handlers } from '../call.ts';
import { pageOf, readCursor } from '../paging.ts';
import type { Tables } from '../store/tables.ts';

type Entries = SelectQueryBuilder<{ accepted: Omit<Tables['accepted_rules'], 'rule'> }, 'accepted', object>;
const NEWEST_FIRST = sql`at desc, load_id desc, version desc`;

export const acknowledgedHandlers = {
  async listAcknowledgedWarnings({ from, to, rule, limit, cursor }, { db, caller }) {
    // `warnings > 0` is written out, since a parameter would not match the partial index.
    let entries = (rule
      ? db.selectFrom('accepted_rules as accepted').where('rule', '=', rule)
      : db.selectFrom('history as accepted').where(sql<boolean>`warnings > 0`)) as unknown as Entries;
    entries = entries.where('organization_id', '=', caller.organizationId);
    if (from) entries = entries.where('at', '>=', Date.parse(from));
    if (to) entries = entries.where('at', '<', Date.parse(to));
    const after = readCursor(cursor, 'number', 'text', 'number');
    if (after)
      entries = entries.where(
        sql<boolean>`(at, load_id, version) < (${after[0]}, ${after[1]}, cast(${after[2]} as bigint))`,
      );
    const page = entries
      .select(['at', 'load_id', 'version'])
      .orderBy(NEWEST_FIRST)
      .limit(limit + 1);
    const rows = await db
      .selectFrom(page.as('page'))
      .selectAll('page')
      .select([
        sql<string>`(select entry from history where load_id = page.load_id and version = page.version)`.as(
          'entry',
        ),
        sql<number>`(select number from loads where id = page.load_id)`.as('number'),
      ])
      .orderBy(NEWEST_FIRST)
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
