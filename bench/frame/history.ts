import assert from 'node:assert/strict';
import type { Client } from '@ullage/contract/client';
import type { LoadDraft, Status } from '@ullage/contract/loads';
import { type Company, dayAhead } from './company.ts';

const BATCH = 5000;
/** Open loads that are older than this no longer count in any projection, so they are left as they are. */
const DELIVERED_DAYS = 8;

/** All that is stored, oldest first and a batch at a time. It ends with today's loads. */
export function* storedDrafts({ loadsADay, draft }: Company, stored: number): Generator<LoadDraft[]> {
  for (let done = 0; done < stored; done += BATCH) {
    yield Array.from({ length: Math.min(BATCH, stored - done) }, (_, index) =>
      draft(loadsADay - stored + done + index),
    );
  }
}

export async function createAll(api: Client, loads: LoadDraft[]): Promise<void> {
  const { confirm_token } = await api.validateLoads({ loads });
  assert.deepEqual((await api.createLoads({ loads, confirm_token, acknowledge_warnings: true })).errors, []);
}

export async function deliver(api: Client, filter: { day: string } | { q: string }): Promise<void> {
  const { items } = await api.listLoads({ ...filter, limit: 2000 });
  for (const to of ['dispatched', 'loaded', 'delivered'] satisfies Status[]) {
    const changes = items.map(({ id, end_at }) => ({
      id,
      change: {
        action: 'transition' as const,
        to,
        ...(to === 'delivered' && { delivered_at: end_at as string }),
      },
    }));
    const { confirm_token } = await api.previewChanges({ changes });
    assert.deepEqual(
      (await api.executeChanges({ changes, confirm_token, acknowledge_warnings: true })).errors,
      [],
    );
  }
}

/** Stores a company's loads through the gates, delivers the last week's, and reads each tank. */
export async function addHistory(api: Client, company: Company, stored: number): Promise<void> {
  for (const loads of storedDrafts(company, stored)) await createAll(api, loads);
  for (let days = DELIVERED_DAYS; days > 0; days--) await deliver(api, { day: dayAhead(-days) });
  const read_at = `${dayAhead(0)}T00:00`;
  for (const { tanks } of company.sites) {
    await Promise.all(tanks.map(({ id }) => api.createReading({ tank_id: id, volume: 8000, read_at })));
  }
}
