import { createHash } from 'node:crypto';
import { IGNORED, type ImportKind, type SheetColumn } from '@ullage/contract/imports';
import type { Catalog } from '@ullage/dispatch/catalog';
import { choicesOf, headerKey, layoutOf } from '@ullage/intake/sheets/columns';
import type { Db } from '../store/tables.ts';
import type { Write } from '../write.ts';

const keyOf = (kind: ImportKind, columns: SheetColumn[]) =>
  createHash('sha256')
    .update(`${kind} ${layoutOf(columns)}`)
    .digest('base64url');

/** Two columns may share a header, or have none, so each is also known by how many such come before it. */
function columnKeys(columns: SheetColumn[]): string[] {
  const keys = columns.map(({ header }) => headerKey(header));
  return keys.map((key, at) => `${key} ${keys.slice(0, at).filter((other) => other === key).length}`);
}

export async function keepColumns(
  { trx, organizationId }: Write,
  kind: ImportKind,
  columns: SheetColumn[],
): Promise<void> {
  // Nothing tells one sheet without headers from the next.
  if (!layoutOf(columns)) return;
  const fields = JSON.stringify(columnKeys(columns).map((key, at) => [key, columns[at]?.field]));
  await trx
    .insertInto('sheet_layouts')
    .values({ organization_id: organizationId, layout: keyOf(kind, columns), fields })
    .onConflict((on) => on.columns(['organization_id', 'layout']).doUpdateSet({ fields }))
    .execute();
}

/** The columns as they were last matched by hand, if a sheet with these headers ever was. */
export async function recallColumns(
  db: Db,
  catalog: Catalog,
  kind: ImportKind,
  columns: SheetColumn[],
): Promise<SheetColumn[]> {
  const kept = await db
    .selectFrom('sheet_layouts')
    .select('fields')
    .where('organization_id', '=', catalog.organization.id)
    .where('layout', '=', keyOf(kind, columns))
    .executeTakeFirst();
  const fields = new Map<string, string | null>(JSON.parse(kept?.fields ?? '[]'));
  const offered = new Set([IGNORED, ...choicesOf(kind, catalog).map(({ field }) => field)]);
  const keys = columnKeys(columns);
  return columns.map((column, at) => {
    const field = fields.get(keys[at] ?? '');
    return field && offered.has(field) ? { ...column, field } : column;
  });
}
