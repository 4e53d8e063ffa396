import { repeat, startsAlone } from '../repeat.ts';
import { settingsOf } from '../settings.ts';
import type { Worker } from '../workers.ts';
import { write } from '../write.ts';
import { renewLeases, stopRuns } from './live-runs.ts';
import { abandonedResult } from './result.ts';
import { endRun } from './run-store.ts';

/** Keeps this backend's runs alive, and fails those whose backend is gone. */
export const watchRuns: Worker = (backend) => {
  const { db } = backend.store;
  let allAreLeft = startsAlone(backend);

  async function failAbandonedRuns(): Promise<void> {
    const lapsed = allAreLeft ? Number.MAX_SAFE_INTEGER : Date.now();
    allAreLeft = false;
    await renewLeases(backend);
    const left = await db
      .selectFrom('runs')
      .select(['organization_id', 'result'])
      .where('lease_until', '<', lapsed)
      .execute();
    for (const { organization_id, result } of left) {
      await write(backend, organization_id, (open) => endRun(open, abandonedResult(JSON.parse(result))));
    }
  }
  const watch = repeat(backend, Math.min(1000, settingsOf(backend).leaseSeconds * 200), failAbandonedRuns);
  return async () => {
    await watch.stop();
    await stopRuns(backend);
  };
};
