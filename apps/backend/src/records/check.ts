import { notFound } from '@ullage/contract/errors';
import { asFinding, type FieldError } from '@ullage/contract/findings';
import { nounOf, type RecordInput, type RecordKind } from '@ullage/contract/records';
import type { Catalog } from '@ullage/dispatch/catalog';
import { fold, gal } from '@ullage/dispatch/words';

type Given = RecordInput<RecordKind>;

const references: Record<string, RecordKind> = {
  site_id: 'sites',
  product_id: 'products',
  product_ids: 'products',
  terminal_ids: 'terminals',
  allowed_trailer_ids: 'trailers',
};

/** The field that tells a record from the others of its kind: its code, or its name where it has none. */
export function identityOf(given: Given): { field: 'code' | 'name'; value: string } {
  const code = 'code' in given && given.code;
  return code ? { field: 'code', value: code } : { field: 'name', value: 'name' in given ? given.name : '' };
}

const naturalKeys = new WeakMap<Given, string>();

/** Equal for two records that are the same one to a person. A tank's code counts within its site. */
export function naturalKey(given: Given): string {
  let key = naturalKeys.get(given);
  if (key === undefined) {
    const { field, value } = identityOf(given);
    key = `${'site_id' in given ? given.site_id : field} ${fold(value)}`;
    naturalKeys.set(given, key);
  }
  return key;
}

/** What is wrong with a well-formed record, beside its being there twice. */
export function checkRecord(catalog: Catalog, given: Given): FieldError[] {
  const errors = Object.entries(references).flatMap(([field, kind]) => {
    const value = (given as Record<string, unknown>)[field] as string | string[] | null | undefined;
    return [value ?? []].flat().flatMap((id, index) => {
      const path = Array.isArray(value) ? `${field}[${index}]` : field;
      return catalog[kind].has(id) ? [] : asFinding(notFound(nounOf(kind), path), 'unknown_id');
    });
  });
  if ('capacity' in given && (given.low_level ?? 0) > given.capacity) {
    const message = `The low level cannot be above the capacity of ${gal(given.capacity)}.`;
    const extra = { min: 0, max: given.capacity };
    errors.push({ kind: 'OUT_OF_RANGE', field: 'low_level', rule: 'out_of_range', message, extra });
  }
  return errors;
}
