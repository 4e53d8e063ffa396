import { repeat, startsAlone } from '../repeat.ts';
import type { Db } from '../store/tables.ts';
import type { Worker } from '../workers.ts';
import { deliver, recordAttempt } from './deliver.ts';
import { uncertain } from './webhook.ts';

const POLL_MS = 500;
/** For each organization, so that one's slow endpoint cannot keep another waiting. */
const AT_ONCE = 4;

const dueBy = (db: Db, time: number) => db.selectFrom('handoffs').where('due_at', '<=', time);

/** The queued messages whose time has come, and whose load has no earlier one unfinished. */
const sendable = (db: Db) =>
  dueBy(db, Date.now())
    .select(['id', 'organization_id'])
    .where('state', '=', 'queued')
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('handoffs as earlier')
            .select('earlier.id')
            .whereRef('earlier.load_id', '=', 'handoffs.load_id')
            .whereRef('earlier.load_version', '<', 'handoffs.load_version')
            .where('earlier.state', 'not in', ['sent', 'dropped']),
        ),
      ),
    )
    .orderBy('due_at')
    .limit(10 * AT_ONCE);

/** Sends what is queued. A message whose sender vanished may have arrived, so it is never sent again unasked. */
export const sendHandoffs: Worker = (backend) => {
  const { db } = backend.store;
  const sending = new Map<string, { organization_id: string; done: Promise<void> }>();
  const isBusy = (id: string) =>
    [...sending.values()].filter(({ organization_id }) => organization_id === id).length >= AT_ONCE;
  let allAreLeft = startsAlone(backend);

  async function sendDueHandoffs(): Promise<void> {
    const lapsed = dueBy(db, allAreLeft ? Number.MAX_SAFE_INTEGER : Date.now());
    for (const left of await lapsed.selectAll().where('state', '=', 'sending').execute()) {
      await recordAttempt(backend, left, uncertain('backend'));
    }
    allAreLeft = false;

    const busy = [...sending.values()].map(({ organization_id }) => organization_id).filter(isBusy);
    const query = busy.length > 0 ? sendable(db).where('organization_id', 'not in', busy) : sendable(db);
    for (const { id, organization_id } of await query.execute()) {
      if (sending.has(id) || isBusy(organization_id)) continue;
      const done = deliver(backend, { id, organization_id })
        .then(turns.wake, (err) => backend.log.warn({ err, request_id: id }, 'hand-off failed'))
        .finally(() => void sending.delete(id));
      sending.set(id, { organization_id, done });
    }
  }
  const turns = repeat(backend, POLL_MS, sendDueHandoffs);
  return async () => {
    await turns.stop();
    await Promise.all([...sending.values()].map(({ done }) => done));
  };
};
