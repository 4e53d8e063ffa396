import { defaultThresholds } from '@ullage/contract/accounts';
import { notFound } from '@ullage/contract/errors';
import { nounOf, type RecordKind, type Records } from '@ullage/contract/records';
import { type Catalog, emptyCatalog, withDefaults } from '@ullage/dispatch/catalog';
import type { Backend } from '../backend.ts';
import type { Db } from '../store/tables.ts';

export interface Snapshot {
  revision: number;
  catalog: Catalog;
}

export function recordById<Kind extends RecordKind>(
  catalog: Catalog,
  kind: Kind,
  id: string,
  field = 'id',
): Records[Kind] {
  const record = (catalog[kind] as Map<string, Records[Kind]>).get(id);
  if (!record) throw notFound(nounOf(kind), field);
  return record;
}

/** A new catalog with these records in it. */
export function withRecords(catalog: Catalog, records: [RecordKind, Records[RecordKind]][]): Catalog {
  const next: Record<RecordKind, Map<string, unknown>> = { ...catalog };
  for (const [kind, record] of records) {
    if (next[kind] === catalog[kind]) next[kind] = new Map(next[kind]);
    next[kind].set(record.id, record);
  }
  return next as Catalog;
}

async function refresh(db: Db, id: string, known: Snapshot | undefined): Promise<Snapshot> {
  const since = known?.revision ?? 0;
  // The revision is read first: rows that are newer still are only read once more next time.
  const {
    catalog_revision: revision,
    name,
    timezone,
    version,
    thresholds,
  } = await db
    .selectFrom('organizations')
    .select(['catalog_revision', 'name', 'timezone', 'version', 'thresholds'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const records = await db
    .selectFrom('records')
    .select(['id', 'kind', 'version', 'given'])
    .where('organization_id', '=', id)
    .where('revision', '>', since)
    .execute();
  const facts = await db
    .selectFrom('tank_facts')
    .select(['tank_id', 'facts'])
    .where('organization_id', '=', id)
    .where('revision', '>', since)
    .execute();

  const organization = {
    id,
    name,
    timezone,
    version,
    thresholds: { ...defaultThresholds, ...JSON.parse(thresholds) },
  };
  const catalog = withRecords(
    { ...(known?.catalog ?? emptyCatalog(organization)), organization },
    records
      .sort((a, b) => (a.id < b.id ? -1 : 1))
      .map(({ kind, given, ...identity }) => [
        kind,
        withDefaults(kind, identity, JSON.parse(given), timezone),
      ]),
  );
  if (facts.length > 0) catalog.tankFacts = new Map(catalog.tankFacts);
  for (const row of facts) catalog.tankFacts.set(row.tank_id, JSON.parse(row.facts));
  return { revision, catalog };
}

/**
 * An organization's catalog, no older than a revision that the caller has just read. So it is never stale,
 * and only what changed is read. Never call it in a transaction that has itself changed records.
 */
export async function catalogAt(
  { catalogs }: Backend,
  db: Db,
  id: string,
  revision: number,
): Promise<Catalog> {
  const known = catalogs.get(id);
  if (known && known.revision >= revision) return known.catalog;
  const fresh = await refresh(db, id, known);
  if (fresh.revision > (catalogs.get(id)?.revision ?? 0)) catalogs.set(id, fresh);
  return fresh.catalog;
}

/** For work that has no caller, and so has not read the revision. */
export async function currentCatalog(backend: Backend, id: string): Promise<Catalog> {
  const { db } = backend.store;
  const query = db.selectFrom('organizations').select('catalog_revision').where('id', '=', id);
  return catalogAt(backend, db, id, (await query.executeTakeFirstOrThrow()).catalog_revision);
}
