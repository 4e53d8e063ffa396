import { DAY, HOUR } from '@ullage/dispatch/time';
import type { Worker } from '../workers.ts';

const KEY_DAYS = 35;

/** Deletes sign-ins that have lapsed, and idempotency keys that have outlived their promise. */
export const forgetExpired: Worker = ({ store: { db }, log }) => {
  async function sweep(): Promise<void> {
    await db.deleteFrom('credentials').where('expires_at', '<', Date.now()).execute();
    await db
      .deleteFrom('operations')
      .where('at', '<', Date.now() - KEY_DAYS * DAY)
      .execute();
  }
  const timer = setInterval(() => sweep().catch((err) => log.warn({ err }, 'housekeeping failed')), 6 * HOUR);
  return () => clearInterval(timer);
};
