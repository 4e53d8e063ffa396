import type { Migration } from './migration.ts';

const search = {
  postgres: [
    'create extension if not exists pg_trgm',
    // Every search reads the whole list of pending entries, so it is kept short.
    'create index loads_search on loads using gin (search gin_trgm_ops) with (gin_pending_list_limit = 256)',
  ],
  sqlite: [
    `create virtual table loads_search using fts5 (
      search, content = '', contentless_delete = 1, tokenize = 'trigram case_sensitive 1')`,
    `create trigger loads_added after insert on loads begin
      insert into loads_search (rowid, search) values (new.position, new.search); end`,
    `create trigger loads_changed after update on loads when new.search <> old.search begin
      update loads_search set search = new.search where rowid = new.position; end`,
  ],
};

export const loads: Migration = ({ dialect, key }) => [
  `create table organizations (
    id ${key} primary key, name text not null, timezone text not null, thresholds text not null,
    version integer not null, revision bigint not null, catalog_revision bigint not null,
    last_load_number bigint not null, created_at bigint not null)`,
  'create unique index organizations_by_name on organizations (lower(name))',

  `create table actors (
    id ${key} primary key, organization_id ${key} not null, kind text not null, name text not null,
    email ${key} unique, role text not null, password_hash text, identity text unique, disabled integer not null,
    version integer not null, created_at bigint not null)`,
  'create index actors_by_organization on actors (organization_id, kind, id)',
  `create table credentials (hash ${key} primary key, purpose text not null, actor_id ${key}, expires_at bigint)`,
  'create index credentials_by_actor on credentials (actor_id)',

  `create table records (
    id ${key} primary key, organization_id ${key} not null, kind text not null,
    version integer not null, revision bigint not null, given text not null)`,
  'create index records_by_revision on records (organization_id, revision)',
  `create table readings (
    id ${key} primary key, organization_id ${key} not null, tank_id ${key} not null, read_at bigint not null,
    volume double precision not null, version integer not null, unique (tank_id, read_at))`,
  'create index readings_by_time on readings (organization_id, read_at, id)',
  `create table tank_facts (
    tank_id ${key} primary key, organization_id ${key} not null, revision bigint not null, facts text not null)`,
  'create index tank_facts_by_revision on tank_facts (organization_id, revision)',

  `create table loads (
    ${dialect === 'sqlite' ? 'position integer primary key,' : ''}
    id ${key} not null unique, organization_id ${key} not null, number bigint not null, status ${key} not null,
    starts_at bigint not null, day ${key} not null, revision bigint not null,
    search ${key} not null, document text not null)`,
  'create index loads_by_start on loads (organization_id, starts_at, number)',
  'create index loads_by_status on loads (organization_id, status, starts_at, number)',
  'create index loads_by_revision on loads (organization_id, revision)',
  ...search[dialect],

  `create table bookings (
    resource ${key} not null, until bigint not null, load_id ${key} not null, position integer not null,
    since bigint not null, delivered integer not null, booking text not null,
    primary key (resource, until, load_id, position)) ${dialect === 'sqlite' ? 'without rowid' : ''}`,
  `create table deliveries (
    tank_id ${key} not null, at bigint not null, load_id ${key} not null, gallons double precision not null,
    primary key (tank_id, at, load_id))`,

  `create table history (
    load_id ${key} not null, version integer not null, organization_id ${key} not null, at bigint not null,
    warnings integer not null, entry text not null, primary key (load_id, version))`,
  'create index history_with_warnings on history (organization_id, at, load_id) where warnings > 0',
  `create table accepted_rules (
    organization_id ${key} not null, rule ${key} not null, at bigint not null, load_id ${key} not null,
    version integer not null,
    primary key (organization_id, rule, at, load_id, version)) ${dialect === 'sqlite' ? 'without rowid' : ''}`,
  `create table suppliers (
    organization_id ${key} not null, name ${key} not null, used_at bigint not null,
    primary key (organization_id, name))`,
  `create table operations (
    organization_id ${key} not null, key ${key} not null, state text not null, fingerprint text not null,
    answer text not null, at bigint not null, primary key (organization_id, key))`,
  `create table topics (
    organization_id ${key} not null, topic ${key} not null, revision bigint not null,
    primary key (organization_id, topic))`,
];
