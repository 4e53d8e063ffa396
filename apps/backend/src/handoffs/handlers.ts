import type { Handlers } from '../call.ts';
import { readLoad } from '../loads/read.ts';
import { pageOf, readCursor } from '../paging.ts';
import { handoffOf } from './handoff-store.ts';

export const handoffHandlers = {
  async listHandoffs({ id, limit, cursor }, { db, caller }) {
    await readLoad(db, caller.organizationId, id);
    const [after = 0] = readCursor(cursor, 'number') ?? [];
    const rows = await db
      .selectFrom('handoffs')
      .selectAll()
      .where('load_id', '=', id)
      .where('load_version', '>', after)
      .orderBy('load_version')
      .limit(limit + 1)
      .execute();
    return pageOf(rows, limit, ({ load_version }) => [load_version], handoffOf);
  },
} satisfies Handlers;
