import type { Migration } from './migration.ts';

export const runs: Migration = ({ key }) => [
  `create table runs (
    id ${key} primary key, organization_id ${key} not null, message_key ${key} not null, status ${key} not null,
    lease_until bigint, cancelling integer not null, closed_at bigint, message text, result text not null)`,
  'create index runs_by_organization on runs (organization_id, id)',
  'create index runs_by_status on runs (organization_id, status, id)',
  'create index runs_by_message on runs (organization_id, message_key, id)',
  'create index runs_by_lease on runs (lease_until) where lease_until is not null',

  `create table orders (
    id ${key} primary key, organization_id ${key} not null, state ${key} not null, closed_at bigint,
    document text not null)`,
  'create index orders_by_state on orders (organization_id, state, id)',

  `create table reviews (
    id ${key} primary key, organization_id ${key} not null, execution_id ${key}, load_id ${key},
    queue ${key} not null, state ${key} not null, search ${key} not null, closed_at bigint, model_answer text, document text not null)`,
  'create index reviews_by_state on reviews (organization_id, state, id)',
  'create index reviews_by_execution on reviews (organization_id, execution_id)',
  'create index reviews_by_load on reviews (load_id) where load_id is not null',

  `create table connections (organization_id ${key} primary key, document text not null)`,
  `create table handoffs (
    id ${key} primary key, organization_id ${key} not null, load_id ${key} not null, load_number text not null,
    load_version bigint not null, type text not null, state ${key} not null, attempts integer not null,
    created_at bigint not null, due_at bigint, closed_at bigint, error text, review_id text, body text not null)`,
  'create index handoffs_by_load on handoffs (load_id, load_version)',
  'create index handoffs_due on handoffs (state, due_at) where due_at is not null',

  ...['runs', 'orders', 'reviews', 'handoffs'].map(
    (table) => `create index ${table}_closed on ${table} (closed_at) where closed_at is not null`,
  ),
];
