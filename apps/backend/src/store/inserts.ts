import { type Compilable, CompiledQuery } from 'kysely';
import type { Tables } from './tables.ts';

/**
 * The statements that insert whole rows. With `key`, a row replaces the one that has the same values there.
 * They are written as text, since building them from a node for each value costs more than running them.
 */
export type Inserts = <Table extends keyof Tables>(
  table: Table,
  rows: Tables[Table][],
  key?: (keyof Tables[Table] & string)[],
) => Compilable[];

/** The rows as one or more `select` or `values` clauses, each with its parameters. */
type Sources = (table: string, columns: string[], rows: Record<string, unknown>[]) => [string, unknown[]][];

export const insertsFrom =
  (sources: Sources): Inserts =>
  (table, rows, key) => {
    if (!rows[0]) return [];
    const columns = Object.keys(rows[0]);
    const replaced = columns.filter((name) => !(key as string[] | undefined)?.includes(name));
    const onConflict = key
      ? `on conflict (${key}) do update set ${replaced.map((name) => `${name} = excluded.${name}`)}`
      : '';
    return sources(table, columns, rows as object[] as Record<string, unknown>[]).map(
      ([source, parameters]) => ({
        compile: () =>
          CompiledQuery.raw(`insert into ${table} (${columns}) ${source} ${onConflict}`, parameters),
      }),
    );
  };
