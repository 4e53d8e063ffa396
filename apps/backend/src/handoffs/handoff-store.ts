import type { Handoff } from '@ullage/contract/handoffs';
import type { LoadWrite } from '../loads/save.ts';
import { newId } from '../store/ids.ts';
import { inSlices } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';
import type { Write } from '../write.ts';
import { readConnections } from './connections.ts';
import { eventType } from './event-type.ts';

export type HandoffRow = Tables['handoffs'];

export const handoffOf = (row: HandoffRow): Handoff => ({
  id: row.id,
  load_id: row.load_id,
  load_number: row.load_number,
  type: row.type,
  state: row.state,
  attempts: row.attempts,
  created_at: new Date(row.created_at).toISOString(),
  error: row.error ? JSON.parse(row.error) : undefined,
  review_id: row.review_id ?? undefined,
});

/** Queues what the outside must hear in the loads' own transaction, so both are stored or neither is. */
export async function queueHandoffs(write: Write, written: LoadWrite[]): Promise<void> {
  const { trx, organizationId, now } = write;
  const events = written.flatMap(({ before, after: load }) => {
    const type = eventType(before, load);
    return type ? { type, load } : [];
  });
  if (events.length === 0 || !(await readConnections(trx, organizationId)).endpoint) return;
  const timestamp = new Date(now).toISOString();
  const rows = events.map(({ type, load }) => ({
    id: `msg_${newId()}`,
    organization_id: organizationId,
    load_id: load.id,
    load_number: load.number,
    load_version: load.version,
    type,
    state: 'queued' as const,
    attempts: 0,
    created_at: now,
    due_at: now,
    body: JSON.stringify({ type, timestamp, data: load }),
  }));
  write.atCommit(...inSlices(rows).map((slice) => trx.insertInto('handoffs').values(slice)));
  write.publish('handoffs');
}

export async function moveHandoff(
  { trx, now, publish }: Write,
  id: string,
  state: Exclude<Handoff['state'], 'sending'>,
  details: Partial<HandoffRow> = {},
): Promise<Handoff> {
  const row = await trx
    .updateTable('handoffs')
    .set({
      state,
      due_at: state === 'queued' ? now : null,
      closed_at: state === 'sent' || state === 'dropped' ? now : null,
      error: null,
      review_id: null,
      ...details,
    })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  publish('handoffs');
  return handoffOf(row);
}
