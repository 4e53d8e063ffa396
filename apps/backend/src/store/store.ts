import type { Compilable, RawBuilder, SqlBool } from 'kysely';
import type { Transaction } from './connection.ts';
import type { Inserts } from './inserts.ts';
import type { Db } from './tables.ts';

/** A database, and the few things that SQLite and PostgreSQL do differently. */
export interface Store {
  db: Db;
  /** For queries that only read. They do not wait for a transaction on `db`. */
  reader: Db;
  dialect: 'sqlite' | 'postgres';
  /** A table with one row an item, for `from`. `item.value->>N` is the item's Nth value. */
  listOf(items: (string | number)[][]): RawBuilder<unknown>;
  inserts: Inserts;
  /** Two conditions on `loads` that its search text holds this text: by the trigram index, and by reading it. */
  loadsMatching(text: string): Record<'indexed' | 'scanned', RawBuilder<SqlBool>>;
  begin(): Promise<Transaction>;
  /** Tells other backends, once the transaction commits, that an organization has changed. */
  announcement?(organizationId: string): Compilable;
  /** Hears those announcements. Called with no id, some may have been missed. */
  listen?(heard: (organizationId?: string) => void): void;
  close(): Promise<void>;
}

/** The Nth value of an item of `listOf`, as a number. */
export const numberAt = (index: number): string => `cast(item.value->>${index} as bigint)`;

/** Both databases limit how many values one statement may carry. */
const ROWS_PER_STATEMENT = 1000;

export const inSlices = <Row>(rows: Row[], size = ROWS_PER_STATEMENT): Row[][] =>
  Array.from({ length: Math.ceil(rows.length / size) }, (_, index) =>
    rows.slice(index * size, (index + 1) * size),
  );
