import { serviceFailure } from '@ullage/contract/errors';
import { createAdmission, type Place } from '@ullage/workflow/admission';
import type { Backend } from '../backend.ts';
import { settingsOf } from '../settings.ts';
import { backendGone } from './result.ts';

interface Live {
  runs: Map<string, { stop: AbortController; done: Promise<unknown> }>;
  /** By organization, so that one's slow model cannot keep another waiting. */
  lines: Map<string, () => Place>;
}

const byBackend = new WeakMap<Backend, Live>();

function liveOn(backend: Backend): Live {
  const live = byBackend.get(backend) ?? { runs: new Map(), lines: new Map() };
  byBackend.set(backend, live);
  return live;
}

export function admit(backend: Backend, organizationId: string): Place {
  const { lines } = liveOn(backend);
  const enter = lines.get(organizationId) ?? createAdmission(settingsOf(backend).limits);
  lines.set(organizationId, enter);
  return enter();
}

/** Does a run's work as one that this backend holds: its lease is renewed, and it can be stopped. */
export function holding<Result>(
  backend: Backend,
  id: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { runs } = liveOn(backend);
  const stop = new AbortController();
  const done = work(stop.signal).finally(() => runs.delete(id));
  runs.set(id, { stop, done });
  return done;
}

/** Does nothing for a run of another backend, which learns of it when it next renews the lease. */
export function cancelHere(backend: Backend, id: string): void {
  liveOn(backend)
    .runs.get(id)
    ?.stop.abort(serviceFailure('cancelled', { retryable: true }));
}

export const leaseEnd = (backend: Backend): number =>
  Math.round(Date.now() + settingsOf(backend).leaseSeconds * 1000);

export async function renewLeases(backend: Backend): Promise<void> {
  const ids = [...liveOn(backend).runs.keys()];
  if (ids.length === 0) return;
  const renewed = await backend.store.db
    .updateTable('runs')
    .set({ lease_until: leaseEnd(backend) })
    .where('id', 'in', ids)
    .where('status', '=', 'running')
    .returning(['id', 'cancelling'])
    .execute();
  const wanted = new Set(renewed.flatMap(({ id, cancelling }) => (cancelling ? [] : id)));
  for (const id of ids) if (!wanted.has(id)) cancelHere(backend, id);
}

export async function stopRuns(backend: Backend): Promise<void> {
  const runs = [...liveOn(backend).runs.values()];
  for (const { stop } of runs) stop.abort(backendGone());
  await Promise.allSettled(runs.map(({ done }) => done));
}
