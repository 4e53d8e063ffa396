import type { Warning } from '@ullage/contract/findings';
import { type Change, type HistoryEntry, type Load, lineItemsOf } from '@ullage/contract/loads';
import { diffLoads } from '@ullage/dispatch/diff';
import type { Compilable } from 'kysely';
import type { Caller } from '../call.ts';
import type { Tables } from '../store/tables.ts';
import { saveDeliveries } from '../tanks/deliveries.ts';
import { relearnTanks } from '../tanks/facts.ts';
import type { Write } from '../write.ts';
import { saveDropReadings } from './drop-readings.ts';
import { loadHooks } from './hooks.ts';
import { searchTextOf } from './search-text.ts';

/** One load being created (it has no `before`) or changed. */
export interface LoadWrite {
  before?: Load;
  after: Load;
  change?: Change;
  acknowledged: Warning[];
  caller: Caller;
  /** Its idempotency key, unless it is one of many. */
  key?: string;
  /** When it was done, where that was not just now. */
  at?: number;
}

function loadRow({ organizationId, revision }: Write, load: Load): Tables['loads'] {
  const opens = load.assignments[0]?.window_start as string;
  return {
    id: load.id,
    organization_id: organizationId,
    number: Number(load.number.slice('L-'.length)),
    status: load.status,
    starts_at: Date.parse(opens),
    day: opens.slice(0, 10),
    revision,
    search: searchTextOf(load),
    document: JSON.stringify(load),
  };
}

/** The statements that store loads with their bookings. */
export const storing = (write: Write, loads: Load[], replaced: Load[]): Compilable[] => [
  ...write.store.inserts(
    'loads',
    loads.map((load) => loadRow(write, load)),
    replaced.length > 0 ? ['id'] : undefined,
  ),
  ...write.rebook(replaced, loads),
];

function historyRow({ organizationId, now }: Write, written: LoadWrite): Tables['history'] {
  const { before, after, change, acknowledged, caller, at = now } = written;
  const entry: HistoryEntry = {
    version: after.version,
    at: new Date(at).toISOString(),
    actor: caller.actor,
    via: caller.via,
    action: change?.action ?? 'create',
    status: after.status,
    reason: (change?.action === 'transition' && change.reason) || undefined,
    diff: before ? diffLoads(before, after) : [],
    acknowledged_warnings: acknowledged,
    request_id: caller.request_id,
  };
  return {
    load_id: after.id,
    version: after.version,
    organization_id: organizationId,
    at,
    warnings: acknowledged.length,
    entry: JSON.stringify(entry),
  };
}

function acceptedRows({ organizationId, now }: Write, written: LoadWrite): Tables['accepted_rules'][] {
  const { after, acknowledged, at = now } = written;
  const entry = { organization_id: organizationId, at, load_id: after.id, version: after.version };
  return [...new Set(acknowledged.map(({ rule }) => rule))].map((rule) => ({ ...entry, rule }));
}

function rememberSuppliers({ store, organizationId, now }: Write, loads: Load[]): Compilable[] {
  const names = new Set(loads.flatMap(lineItemsOf).flatMap(({ supplier }) => supplier ?? []));
  const rows = [...names].map((name) => ({ organization_id: organizationId, name, used_at: now }));
  return store.inserts('suppliers', rows, ['organization_id', 'name']);
}

/** Stores loads that have been judged, each with its history entry. Call it once between flushes, with each load once. */
export async function saveLoads(write: Write, written: LoadWrite[]): Promise<void> {
  if (written.length === 0) return;
  const loads = written.map(({ after }) => after);
  const replaced = written.flatMap(({ before }) => before ?? []);
  write.atCommit(
    ...storing(write, loads, replaced),
    ...write.store.inserts(
      'history',
      written.map((item) => historyRow(write, item)),
    ),
    ...write.store.inserts(
      'accepted_rules',
      written.flatMap((item) => acceptedRows(write, item)),
    ),
    ...rememberSuppliers(write, loads),
  );

  const tanks = saveDeliveries(write, loads, replaced);
  if (tanks.length > 0) {
    await saveDropReadings(write, written);
    await relearnTanks(write, tanks);
  }
  for (const hook of loadHooks) await hook(write, written);
}
