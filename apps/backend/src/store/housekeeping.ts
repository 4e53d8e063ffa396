import { setTimeout } from 'node:timers/promises';
import { DAY, HOUR } from '@ullage/dispatch/time';
import { sql } from 'kysely';
import { repeat } from '../repeat.ts';
import { settingsOf } from '../settings.ts';
import type { Worker } from '../workers.ts';
import type { Db } from './tables.ts';

const KEY_DAYS = 35;
const ROWS_AT_ONCE = 500;
const REST_MS = 10;

/** No index orders the keys by age, so they are walked a few at a time, with requests answered in between. */
export async function forgetOldKeys(db: Db, stopping?: AbortSignal): Promise<void> {
  const before = Date.now() - KEY_DAYS * DAY;
  for (let from = { organization_id: '', key: '' }; !stopping?.aborted; await setTimeout(REST_MS)) {
    const onward = sql<boolean>`(organization_id, key) >= (${from.organization_id}, ${from.key})`;
    const next = await db
      .selectFrom('operations')
      .select(['organization_id', 'key'])
      .where(onward)
      .orderBy('organization_id')
      .orderBy('key')
      .limit(1)
      .offset(ROWS_AT_ONCE)
      .executeTakeFirst();
    const old = db.deleteFrom('operations').where(onward).where('at', '<', before);
    if (!next) return void (await old.execute());
    await old.where(sql<boolean>`(organization_id, key) < (${next.organization_id}, ${next.key})`).execute();
    from = next;
  }
}

/** Deletes sign-ins that have lapsed, and idempotency keys that have outlived their promise. */
export const forgetExpired: Worker = ({ store: { db }, log }) => {
  const stopping = new AbortController();
  async function sweep(): Promise<void> {
    await db.deleteFrom('credentials').where('expires_at', '<', Date.now()).execute();
    await forgetOldKeys(db, stopping.signal);
  }
  const timer = setInterval(() => sweep().catch((err) => log.warn({ err }, 'housekeeping failed')), 6 * HOUR);
  return () => {
    clearInterval(timer);
    stopping.abort();
  };
};

/** Deletes runs, orders, review items and hand-offs that were closed longer ago than the retention setting. */
export const applyRetention: Worker = (backend) => {
  const { db } = backend.store;
  const { retentionDays } = settingsOf(backend);

  async function forgetClosed(): Promise<void> {
    const before = Math.round(Date.now() - retentionDays * DAY);
    for (const table of ['runs', 'orders', 'reviews', 'handoffs'] as const) {
      const some = db.selectFrom(table).select('id').where('closed_at', '<', before).limit(ROWS_AT_ONCE);
      const { numDeletedRows } = await db.deleteFrom(table).where('id', 'in', some).executeTakeFirstOrThrow();
      if (numDeletedRows >= ROWS_AT_ONCE) setImmediate(sweeps.wake);
    }
  }
  const sweeps = repeat(backend, HOUR, forgetClosed);
  return sweeps.stop;
};
