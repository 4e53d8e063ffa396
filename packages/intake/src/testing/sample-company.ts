// For tests: the company in docs/samples, imported by the reader itself.
import { readFileSync } from 'node:fs';
import { defaultThresholds } from '@ullage/contract/accounts';
import type { ImportKind, Table } from '@ullage/contract/imports';
import type { RecordKind } from '@ullage/contract/records';
import { type Catalog, emptyCatalog, withDefaults } from '@ullage/dispatch/catalog';
import { usualProducts } from '@ullage/dispatch/usual-products';
import { openSheet } from '../sheets/open-sheet.ts';
import { readTable, type TableReading } from '../sheets/read-table.ts';
import type { RecordWrite } from '../sheets/records.ts';

export const sample = (kind: ImportKind): string =>
  readFileSync(new URL(`../../../../docs/samples/${kind}.csv`, import.meta.url), 'utf8');

/** Ids say what they stand for: a name, a code, or a site's code and a tank's. */
function save(catalog: Catalog, writes: RecordWrite[]): void {
  const ids = new Map<string, string>();
  for (const { kind, id, version, input } of writes) {
    const given = 'site_id' in input ? { ...input, site_id: ids.get(input.site_id) ?? input.site_id } : input;
    const name = ('code' in given && given.code) || ('name' in given && given.name);
    const readable = version > 0 ? id : `${'site_id' in given ? `${given.site_id}/` : ''}${name}`;
    ids.set(id, readable);
    const record = withDefaults(kind, { id: readable, version: version + 1 }, given, 'America/Chicago');
    (catalog[kind as RecordKind] as Map<string, unknown>).set(readable, record);
  }
}

export class Company {
  readonly catalog = emptyCatalog({
    id: 'org',
    name: 'Sample',
    timezone: 'America/Chicago',
    thresholds: defaultThresholds,
    version: 1,
  });

  constructor() {
    save(
      this.catalog,
      usualProducts.map((input) => ({ kind: 'products', id: input.name, version: 0, input })),
    );
  }

  async read(
    kind: ImportKind,
    source: Uint8Array | string,
    sheet?: string,
  ): Promise<TableReading & { table: Table }> {
    let made = 0;
    const { table, passed_over } = await openSheet(kind, source, this.catalog, sheet);
    const reading = await readTable(kind, table, this.catalog, {
      newId: () => `new-${++made}`,
      checkRecord: () => [],
      map: async (items, map) => items.map(map),
    });
    return { ...reading, table, notes: [...passed_over, ...reading.notes] };
  }

  async import(kind: ImportKind, source: Uint8Array | string): Promise<TableReading> {
    const reading = await this.read(kind, source);
    save(this.catalog, reading.writes ?? []);
    return reading;
  }
}

export async function sampleCompany(): Promise<Company> {
  const company = new Company();
  for (const kind of ['terminals', 'tanks', 'drivers', 'trailers'] as const)
    await company.import(kind, sample(kind));
  return company;
}
