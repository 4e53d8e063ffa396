import { type ImportKind, importKind, type SheetColumn, type SheetReading } from '@ullage/contract/imports';
import type { Catalog } from '@ullage/dispatch/catalog';
import { choicesOf, columnFaults, columnMatcher } from './columns.ts';

const matchedIn = (columns: SheetColumn[]) => columns.filter(({ field }) => field).length;

/** Another kind of sheet that reads more of these columns, and lacks none. Where two read as many, neither. */
export function likelierKind(
  chosen: ImportKind,
  columns: SheetColumn[],
  catalog: Catalog,
): SheetReading['looks_like'] {
  if (matchedIn(columns) === columns.length) return undefined;
  const headers = columns.map(({ header }) => header);
  const [best, next] = importKind.options
    .filter((kind) => kind !== chosen)
    .map((kind) => ({ kind, columns: columnMatcher(kind, catalog)(headers) }))
    .filter((other) => columnFaults(other.kind, other.columns, choicesOf(other.kind, catalog)).length === 0)
    .sort((a, b) => matchedIn(b.columns) - matchedIn(a.columns));
  const toBeat = Math.max(matchedIn(columns), matchedIn(next?.columns ?? []));
  return best && matchedIn(best.columns) > toBeat ? best : undefined;
}
