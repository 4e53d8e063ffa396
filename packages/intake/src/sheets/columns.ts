import type { FieldError } from '@ullage/contract/findings';
import { IGNORED, type ImportKind, type SheetColumn, type SheetReading } from '@ullage/contract/imports';
import type { Product } from '@ullage/contract/records';
import type { Catalog } from '@ullage/dispatch/catalog';
import { fold } from '@ullage/dispatch/words';
import { fieldsOf, isProductColumn, neededFields, PRODUCT_COLUMN } from './fields.ts';
import { reportedHeaders } from './load-sheet.ts';
import { Names } from './names.ts';

const REMARKS =
  /\b(us gal|gal|gals|gallons of|gallons|qty|lb|lbs|pct|percent|local|site time|required|optional|y n)\b/g;

const wordsOf = (header: string) =>
  fold(header.replace(/([a-z])([A-Z][a-z]|ID)/g, '$1 $2'))
    .replace(/\(s\)/g, 's')
    .replace(/\bp\.o\b/, 'po')
    .replaceAll('#', ' code ')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .replace(/\b(number|num|no|nbr|nr|id)\b/g, 'code')
    .replace(/\b(exp|expiry|expiration|expires)( date| on)?\b/, 'expires');

export const headerKey = (header: string): string => wordsOf(header).replaceAll(' ', '');

/** The same for every sheet with these headers, in any order or case. */
export const layoutOf = (columns: SheetColumn[]): string =>
  columns
    .map(({ header }) => headerKey(header))
    .filter((key) => key && key !== 'problem')
    .sort()
    .join();

export type ColumnMatcher = (headers: string[]) => SheetColumn[];

/** Matches headers by their usual names. Where two could hold one field, the likelier name has it. */
export function columnMatcher(kind: ImportKind, catalog: Catalog): ColumnMatcher {
  const known = new Map<string, { field: string; rank: number }>();
  for (const { field, names } of fieldsOf(kind)) {
    for (const [rank, name] of [...names, field].entries()) {
      const key = headerKey(name);
      if (rank < (known.get(key)?.rank ?? Infinity)) known.set(key, { field, rank });
    }
  }
  const products = new Names<Product>(kind === 'loads' ? catalog.products.values() : []);
  // Our own downloads add these for people to read.
  const remarks = new Set(['Problem', ...(kind === 'loads' ? reportedHeaders : [])].map(headerKey));

  function match(header: string) {
    if (remarks.has(headerKey(header))) return { field: IGNORED, rank: 0 };
    const bare = wordsOf(header).replace(REMARKS, '');
    const usual =
      known.get(headerKey(header)) ??
      known.get(headerKey(wordsOf(header).replace(REMARKS, (remark, _, at) => (at ? '' : remark)))) ??
      known.get(headerKey(bare)) ??
      (kind === 'trailers' ? known.get(headerKey(bare).replace(/(?<=^comp\D*)\d+$/, '')) : undefined);
    if (usual) return usual;
    const [product, other] = [header, bare].map((name) => products.find(name)).find(([one]) => one) ?? [];
    return product && !other ? { field: PRODUCT_COLUMN + product.id, rank: 0 } : undefined;
  }

  return (headers) => {
    const cut = headers.map((header) => header.slice(0, 200));
    const matches = cut.map((header) => (header ? match(header) : undefined));
    const isWide = matches.some((one) => one && isProductColumn(one.field));
    const has = (field: string) => matches.some((one) => one?.field === field);
    const isLong = has('product') || (has('tank') && has('quantity'));
    // An account or a customer stands for the site only where nothing else does.
    const isSite = (at: number) => matches[at]?.field.startsWith('site');
    const isAccount = (at: number) => isSite(at) && /^(account|customer)/i.test(cut[at] ?? '');
    const hasSite = cut.some((_, at) => isSite(at) && !isAccount(at));
    return cut.map((header, at) => {
      if (hasSite && isAccount(at)) return { header, field: null };
      const { field = null, rank = 0 } = matches[at] ?? {};
      const outranked = matches.some((other) => other?.field === field && other.rank < rank);
      // Beside product columns, "Gallons" is their sum.
      const misplaced = isWide && (isLong ? isProductColumn(field) : field === 'quantity');
      return { header, field: outranked || misplaced ? null : field };
    });
  };
}

export function choicesOf(kind: ImportKind, catalog: Catalog): SheetReading['fields'] {
  const products = kind === 'loads' ? [...catalog.products.values()].filter(({ archived }) => !archived) : [];
  return [
    ...fieldsOf(kind).map(({ field, label }) => ({ field, label })),
    ...products.map(({ id, name }) => ({ field: PRODUCT_COLUMN + id, label: `Gallons of ${name}` })),
  ];
}

/** Why these columns cannot be read: one is missing, or two hold the same thing. */
export function columnFaults(
  kind: ImportKind,
  columns: SheetColumn[],
  choices: SheetReading['fields'],
): FieldError[] {
  const labelOf = (field: string) => choices.find((choice) => choice.field === field)?.label;
  const held = columns.flatMap(({ field }) => (field && field !== IGNORED ? [field] : []));
  const isWide = held.some(isProductColumn);
  const fault = (field: string, rule: string, message: string): FieldError => ({
    kind: rule === 'column_missing' ? 'MISSING_FIELD' : 'VALIDATION',
    field,
    rule,
    message,
    hint: 'Correct the header, or match the columns by hand.',
  });

  const missing = neededFields[kind]
    .filter((fields) => !(isWide && (fields.includes('quantity') || fields.includes('tank'))))
    .filter((fields) => !fields.some((field) => held.includes(field)))
    .map(([field = '']) => fault(field, 'column_missing', `The sheet has no ${labelOf(field)} column.`));
  const misused = [...new Set(held)].flatMap((field) => {
    const headers = columns.filter((column) => column.field === field).map(({ header }) => `"${header}"`);
    if (!labelOf(field)) return fault(field, 'column_unknown', `A sheet of ${kind} has no field "${field}".`);
    if (isWide && ['quantity', 'product'].includes(field)) {
      return fault(
        field,
        'column_twice',
        `The column ${headers[0]} cannot stand beside a column per product.`,
      );
    }
    return headers.length > 1 && field !== 'compartments'
      ? fault(field, 'column_twice', `The columns ${headers.join(' and ')} both hold ${labelOf(field)}.`)
      : [];
  });
  return [...missing, ...misused];
}
