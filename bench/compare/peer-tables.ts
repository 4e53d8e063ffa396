import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { storedDrafts } from '../frame/history.ts';
import { opensAt, type RivalData } from './rival.ts';

const TABLES = `
  create extension pg_trgm;
  create table loads (id uuid primary key, reference text, opens_at timestamptz, start_at timestamp,
    terminal_id text, driver_id text, trailer_id text);
  create table assignments (id uuid primary key, load_id uuid references loads, site_id text,
    window_start timestamp, window_end timestamp);
  create table line_items (id uuid primary key, assignment_id uuid references assignments, tank_id text,
    product_id text, quantity real)`;

// Its own tables stay unanalyzed: statistics of an empty audit log would double its batch time, unfairly.
const INDEXES = `
  create index on loads (opens_at);
  create index on loads using gin (reference gin_trgm_ops) with (gin_pending_list_limit = 256);
  create index on assignments (load_id);
  create index on line_items (assignment_id);
  analyze loads, assignments, line_items`;

export const REGISTRATION = `
  insert into directus_collections (collection) values ('loads'), ('assignments'), ('line_items');
  insert into directus_fields (collection, field, special) values
    ('loads', 'id', 'uuid'), ('assignments', 'id', 'uuid'), ('line_items', 'id', 'uuid'),
    ('loads', 'assignments', 'o2m'), ('assignments', 'line_items', 'o2m');
  insert into directus_relations (many_collection, many_field, one_collection, one_field) values
    ('assignments', 'load_id', 'loads', 'assignments'), ('line_items', 'assignment_id', 'assignments', 'line_items')`;

/** The stored loads, as the three tables that a team would give the peer. */
export async function fillPeerTables(database: pg.Pool, { company, stored }: RivalData): Promise<void> {
  await database.query(TABLES);
  for (const drafts of storedDrafts(company, stored)) {
    const loads = drafts.map((load) => ({ ...load, id: randomUUID(), opens_at: opensAt(load) }));
    const assignments = loads.flatMap(({ id, assignments: stops }) =>
      stops.map((stop) => ({ ...stop, id: randomUUID(), load_id: id })),
    );
    const line_items = assignments.flatMap(({ id, line_items: lines }) =>
      lines.map((line) => ({ ...line, id: randomUUID(), assignment_id: id })),
    );
    for (const [table, rows] of Object.entries({ loads, assignments, line_items })) {
      const insert = `insert into ${table} select * from json_populate_recordset(null::${table}, $1)`;
      await database.query(insert, [JSON.stringify(rows)]);
    }
  }
  await database.query(INDEXES);
}
