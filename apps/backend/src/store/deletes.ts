import { type Compilable, sql } from 'kysely';
import { numberAt, type Store } from './store.ts';
import type { Tables } from './tables.ts';

/** The statement that deletes the rows with these keys, if there are any. */
export function deletes<Table extends keyof Tables>(
  store: Store,
  table: Table,
  keys: Partial<Tables[Table]>[],
): Compilable[] {
  if (!keys[0]) return [];
  const values = Object.values(keys[0]).map((value, index) =>
    typeof value === 'number' ? numberAt(index) : `item.value->>${index}`,
  );
  const head = sql.raw(`delete from ${table} where (${Object.keys(keys[0])}) in (select ${values}`);
  const statement = sql`${head} from ${store.listOf(keys.map(Object.values))})`;
  return [{ compile: () => statement.compile(store.db) }];
}
