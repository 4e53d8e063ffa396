import { tablesMadeOn } from '../store/migrate.ts';
import type { Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';

/** The columns of each table of ours that a store has, whatever its format. */
export async function columnsByTable(db: Db, dialect: Store['dialect']): Promise<Map<string, string[]>> {
  const ours = tablesMadeOn(dialect);
  const tables = (await db.introspection.getTables()).filter(({ name }) => ours.includes(name));
  return new Map(tables.map(({ name, columns }) => [name, columns.map((column) => column.name)]));
}

/** How many rows of each table were copied. */
export type Counts = Record<string, number>;
