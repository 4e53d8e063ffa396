import { refusal } from '@ullage/contract/errors';
import { sql } from 'kysely';
import { formatOf, refuseNewer } from '../store/migrate.ts';
import type { Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { type Heading, type Part, writeBackup } from './file.ts';
import { type Counts, columnsByTable } from './tables.ts';

type Row = Record<string, unknown>;

const BATCH = 200;

const readers: Record<Store['dialect'], (trx: Db, table: string) => AsyncGenerator<Row[]>> = {
  async *sqlite(trx, table) {
    let batch: Row[] = [];
    for await (const row of trx.selectFrom(sql.table(table).as('copied')).selectAll().stream()) {
      if (batch.push(row) < BATCH) continue;
      yield batch;
      batch = [];
    }
    yield batch;
  },
  async *postgres(trx, table) {
    await sql`declare copied no scroll cursor for select * from ${sql.table(table)}`.execute(trx);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(BATCH)} from copied`.execute(trx);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close copied`.execute(trx);
  },
};

/** Copies a store as it stands at one moment, in the format that it has. No write waits for it. */
export async function backUp({ reader, dialect }: Store, file: string): Promise<Counts> {
  const counts: Counts = {};

  async function* contents(trx: Db): AsyncGenerator<(Heading | Part)[]> {
    const tables = await columnsByTable(trx, dialect);
    if (tables.size === 0) throw refusal('VALIDATION', 'That database holds no Ullage data.');
    const format = await formatOf(trx);
    refuseNewer(format);
    yield [{ ullage_backup: 1, format }];
    for (const [table, columns] of tables) {
      yield [{ table, columns }];
      for await (const rows of readers[dialect](trx, table)) {
        counts[table] = (counts[table] ?? 0) + rows.length;
        yield rows.map((row) => columns.map((column) => row[column]));
      }
    }
  }
  const snapshot = reader.transaction().setIsolationLevel('repeatable read');
  await snapshot.execute((trx) => writeBackup(file, contents(trx)));
  return counts;
}
