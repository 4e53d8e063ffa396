import type { Role } from '@ullage/contract/accounts';
import type { Status } from '@ullage/contract/loads';
import type { RecordKind } from '@ullage/contract/records';
import type { Kysely } from 'kysely';
import type { RunTables } from './run-tables.ts';

// Times are milliseconds since 1970, flags are 0 or 1, and documents are JSON text: both databases agree on these.
// `revision` is the organization's revision at which the row was last written.

export interface Tables extends RunTables {
  migrations: { name: string };
  organizations: {
    id: string;
    name: string;
    timezone: string;
    thresholds: string;
    version: number;
    revision: number;
    catalog_revision: number;
    last_load_number: number;
    created_at: number;
  };
  /** People and API keys. */
  actors: {
    id: string;
    organization_id: string;
    kind: 'person' | 'key';
    name: string;
    email: string | null;
    role: Role;
    password_hash: string | null;
    /** Who they are at the OpenID Connect issuer: a hash of its name, and one of their subject. */
    identity: string | null;
    disabled: number;
    version: number;
    created_at: number;
  };
  credentials: {
    hash: string;
    purpose: 'session' | 'key' | 'setup' | 'invitation';
    actor_id: string | null;
    expires_at: number | null;
  };
  records: {
    id: string;
    organization_id: string;
    kind: RecordKind;
    version: number;
    revision: number;
    given: string;
  };
  readings: {
    id: string;
    organization_id: string;
    tank_id: string;
    read_at: number;
    volume: number;
    version: number;
  };
  tank_facts: { tank_id: string; organization_id: string; revision: number; facts: string };
  loads: {
    id: string;
    organization_id: string;
    number: number;
    status: Status;
    starts_at: number;
    day: string;
    revision: number;
    search: string;
    document: string;
  };
  /** When each load needs a site, a driver, a tractor or a trailer. */
  bookings: {
    resource: string;
    until: number;
    load_id: string;
    position: number;
    since: number;
    delivered: number;
    booking: string;
  };
  deliveries: { tank_id: string; at: number; load_id: string; gallons: number };
  history: {
    load_id: string;
    version: number;
    organization_id: string;
    at: number;
    warnings: number;
    entry: string;
  };
  /** The history's entries by each rule whose warning they accepted. */
  accepted_rules: { organization_id: string; rule: string; at: number; load_id: string; version: number };
  /** How a person matched the columns of one layout of sheet. */
  sheet_layouts: { organization_id: string; layout: string; fields: string };
  suppliers: { organization_id: string; name: string; used_at: number };
  operations: {
    organization_id: string;
    key: string;
    state: 'written' | 'pending' | 'fenced';
    fingerprint: string;
    answer: string;
    at: number;
  };
  topics: { organization_id: string; topic: string; revision: number };
}

/** The database, or an open transaction on it. */
export type Db = Kysely<Tables>;
