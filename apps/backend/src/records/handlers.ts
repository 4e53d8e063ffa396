import type { ParsedInput } from '@ullage/contract/operations';
import { parse } from '@ullage/contract/parse';
import {
  nounOf,
  type RecordInput,
  type RecordKind,
  type Records,
  recordInputs,
} from '@ullage/contract/records';
import { givenOf } from '@ullage/dispatch/catalog';
import { search } from '@ullage/dispatch/look-up';
import type { Call, Handlers } from '../call.ts';
import { badCursor, pageOf } from '../paging.ts';
import { refuseStale } from '../stale.ts';
import { recordById } from './catalog.ts';
import { saveRecords } from './save.ts';

function keeping<Kind extends RecordKind, Noun extends string>(kind: Kind, Noun: Noun) {
  type Stored = Records[Kind];
  const named = <Name extends string, Value>(name: Name, value: Value) =>
    ({ [name]: value }) as Record<Name, Value>;

  function list(
    { q, limit, cursor, archived = false, site_id }: ParsedInput<'listTanks'>,
    { catalog }: Call,
  ) {
    if (site_id) recordById(catalog, 'sites', site_id, 'site_id');
    const all = catalog[kind].values() as Iterable<Stored>;
    const ordered = q ? search(all, q) : [...all];
    const after = cursor ? ordered.findIndex(({ id }) => id === cursor) : -1;
    if (cursor && after < 0) throw badCursor();
    const wanted = ordered
      .slice(after + 1)
      .filter(
        (record) =>
          (archived || !record.archived) && (!site_id || ('site_id' in record && record.site_id === site_id)),
      );
    return pageOf(
      wanted,
      limit,
      ({ id }) => [id],
      (record) => record,
    );
  }

  const create = (given: RecordInput<Kind>, { write }: Call) =>
    write(async (open) => (await saveRecords(open, kind, [{ given }]))[0] as Stored);

  const update = (input: { id: string; version?: number; defaults?: unknown }, { write }: Call) =>
    write(async (open) => {
      const { id, version, defaults, ...fields } = input;
      const current = recordById(open.catalog, kind, id);
      refuseStale(nounOf(kind), current, version);
      // A record that is sent back as it was read must not turn its defaults into given values.
      const stillDefault = ([field, value]: [string, unknown]) =>
        Array.isArray(defaults) &&
        defaults.includes(field) &&
        current.defaults.includes(field) &&
        value === current[field as keyof Stored];
      const changes = Object.fromEntries(Object.entries(fields).filter((entry) => !stillDefault(entry)));
      const given = parse(recordInputs[kind], { ...givenOf(current), ...changes }) as RecordInput<Kind>;
      return (await saveRecords(open, kind, [{ id, given }]))[0] as Stored;
    });

  return {
    ...named(`list${Noun}s` as const, list),
    ...named(`get${Noun}` as const, ({ id }: { id: string }, { catalog }: Call) =>
      recordById(catalog, kind, id),
    ),
    ...named(`create${Noun}` as const, create),
    ...named(`update${Noun}` as const, update),
  };
}

export const recordHandlers = {
  ...keeping('products', 'Product'),
  ...keeping('terminals', 'Terminal'),
  ...keeping('sites', 'Site'),
  ...keeping('tanks', 'Tank'),
  ...keeping('drivers', 'Driver'),
  ...keeping('tractors', 'Tractor'),
  ...keeping('trailers', 'Trailer'),
} satisfies Handlers;
