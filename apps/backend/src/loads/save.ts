import type { Warning } from '@ullage/contract/findings';
import type { Change, HistoryEntry, Load } from '@ullage/contract/loads';
import { diffLoads } from '@ullage/dispatch/diff';
import { claimsOf, type TankClaim } from '@ullage/dispatch/schedule';
import { fold } from '@ullage/dispatch/words';
import type { Compilable } from 'kysely';
import type { Caller } from '../call.ts';
import { inSlices } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';
import { relearnTanks } from '../tanks/facts.ts';
import type { Write } from '../write.ts';
import { saveDropReadings } from './drop-readings.ts';
import { loadHooks } from './hooks.ts';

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

const linesOf = (load: Load) => load.assignments.flatMap(({ line_items }) => line_items);

function loadRow({ organizationId, revision }: Write, load: Load): Tables['loads'] {
  const opens = load.assignments[0]?.window_start as string;
  const sites = load.assignments.flatMap(({ site_code, site_name }) => [site_code, site_name]);
  const names = [load.number, load.reference, load.bol?.number, load.driver_name, ...sites];
  return {
    id: load.id,
    organization_id: organizationId,
    number: Number(load.number.slice('L-'.length)),
    status: load.status,
    starts_at: Date.parse(opens),
    day: opens.slice(0, 10),
    revision,
    search: fold(names.filter(Boolean).join('|')),
    document: JSON.stringify(load),
  };
}

/** The statements that store loads with their claims. Any old claims are deleted at once. */
export async function storing(write: Write, loads: Load[], replaced: Load[]): Promise<Compilable[]> {
  const { trx } = write;
  for (const slice of inSlices(replaced)) {
    await trx
      .deleteFrom('claims')
      .where(
        'load_id',
        'in',
        slice.map(({ id }) => id),
      )
      .execute();
  }
  const claims = loads.flatMap(claimsOf).map((claim) => ({
    resource: claim.resource,
    since: claim.start,
    until: claim.end,
    load_id: claim.load_id,
    delivered: (claim as TankClaim).delivered ? 1 : 0,
    claim: JSON.stringify(claim),
  }));
  return [
    ...inSlices(loads).map((slice) => {
      const insert = trx.insertInto('loads').values(slice.map((load) => loadRow(write, load)));
      if (replaced.length === 0) return insert;
      const columns = ['status', 'starts_at', 'day', 'revision', 'search', 'document'] as const;
      return insert.onConflict((on) =>
        on
          .column('id')
          .doUpdateSet(({ ref }) =>
            Object.fromEntries(columns.map((name) => [name, ref(`excluded.${name}`)])),
          ),
      );
    }),
    ...inSlices(claims).map((slice) => trx.insertInto('claims').values(slice)),
  ];
}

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

function rememberSuppliers({ trx, organizationId, now }: Write, loads: Load[]): Compilable[] {
  const names = new Set(loads.flatMap(linesOf).flatMap(({ supplier }) => supplier ?? []));
  return inSlices([...names]).map((slice) =>
    trx
      .insertInto('suppliers')
      .values(slice.map((name) => ({ organization_id: organizationId, name, used_at: now })))
      .onConflict((on) => on.columns(['organization_id', 'name']).doUpdateSet({ used_at: now })),
  );
}

/** Stores loads that have been judged, each with its history entry. Call it once in a write, with each load once. */
export async function saveLoads(write: Write, written: LoadWrite[]): Promise<void> {
  if (written.length === 0) return;
  const { store, trx } = write;
  const loads = written.map(({ after }) => after);
  const replaced = written.flatMap(({ before }) => before ?? []);
  const statements = [
    ...(await storing(write, loads, replaced)),
    ...inSlices(written).map((slice) =>
      trx.insertInto('history').values(slice.map((item) => historyRow(write, item))),
    ),
    ...rememberSuppliers(write, loads),
  ];

  const deliveries = [...replaced, ...loads].filter(({ delivered_at }) => delivered_at);
  if (deliveries.length === 0) write.atCommit(...statements);
  else {
    // Tanks learn from the stored claims, so these cannot wait for the commit.
    await store.together(trx, statements);
    await saveDropReadings(write, written);
    await relearnTanks(
      write,
      deliveries.flatMap(linesOf).map(({ tank_id }) => tank_id),
    );
  }
  for (const hook of loadHooks) await hook(write, written);
}
