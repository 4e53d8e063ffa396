import { refusal, type UllageError } from '@ullage/contract/errors';
import type { Page } from '@ullage/contract/fields';
import { JsonText } from './call.ts';

type Position = (string | number)[];

export const badCursor = (): UllageError =>
  refusal('VALIDATION', 'The cursor is not one that this list gave out.', {
    field: 'cursor',
    hint: 'Send next_cursor as it came, or start again without a cursor.',
  });

const forms = { number: /^-?\d{1,15}$/, text: /^[\w-]+$/ };
type Values<Kinds> = { [Index in keyof Kinds]: Kinds[Index] extends 'number' ? number : string };

/** The sort key of the last item of the page before. */
export function readCursor<const Kinds extends (keyof typeof forms)[]>(
  cursor: string | undefined,
  ...kinds: Kinds
): Values<Kinds> | undefined {
  if (!cursor) return undefined;
  const parts = cursor.split('.');
  if (
    parts.length !== kinds.length ||
    !kinds.every((kind, index) => forms[kind].test(parts[index] as string))
  ) {
    throw badCursor();
  }
  return parts.map((part, index) => (kinds[index] === 'number' ? Number(part) : part)) as Values<Kinds>;
}

/** A page from rows that were read with a limit of one more, which tells whether another follows. */
export function pageOf<Row, Item>(
  rows: Row[],
  limit: number,
  positionOf: (row: Row) => Position,
  itemOf: (row: Row) => Item,
): Page<Item> {
  const next_cursor = rows.length > limit ? positionOf(rows[limit - 1] as Row).join('.') : null;
  return { items: rows.slice(0, limit).map(itemOf), next_cursor };
}

export const pageOfJson = ({ items, next_cursor }: Page<string>): JsonText =>
  new JsonText(`{"items":[${items.join(',')}],"next_cursor":${JSON.stringify(next_cursor)}}`);

/** A page of stored JSON documents whose position is their id. */
export const pageOfDocuments = (rows: { id: string; document: string }[], limit: number): JsonText =>
  pageOfJson(
    pageOf(
      rows,
      limit,
      ({ id }) => [id],
      ({ document }) => document,
    ),
  );
