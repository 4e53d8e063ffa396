import type { Actor, Role } from '@ullage/contract/accounts';
import type { BackendCall } from '@ullage/contract/internal';
import type { Via } from '@ullage/contract/loads';
import type { OperationName, Output, ParsedInput } from '@ullage/contract/operations';
import type { Catalog } from '@ullage/dispatch/catalog';
import type { Need, Schedule } from '@ullage/dispatch/schedule';
import type { Backend } from './backend.ts';
import type { Db } from './store/tables.ts';
import type { Write } from './write.ts';

export interface Caller {
  organizationId: string;
  actor: Actor;
  role: Role;
  via: Via;
  request_id?: string;
}

/** What the handler of an operation that needs no credential is given. */
export interface OpenCall extends Omit<BackendCall, 'input'> {
  backend: Backend;
  db: Db;
  /** A handler may set the HTTP status, and headers for the BFF. `to` is for the log. */
  reply: { status: number; headers: Record<string, string>; to?: Pick<Caller, 'organizationId' | 'actor'> };
}

export interface Call extends OpenCall {
  caller: Caller;
  /** Its organization's, when the call arrived. Nothing that it reads is older. */
  revision: number;
  /** The caller's organization, with its records as they were when the call arrived. */
  catalog: Catalog;
  /** The claims that any number of judgements need. */
  readSchedule(needs: Need[]): Promise<Schedule>;
  write<Result>(work: (write: Write) => Promise<Result>): Promise<Result>;
}

/** An answer that is JSON already, so that stored documents are never parsed only to be written again. */
export class JsonText {
  constructor(readonly text: string) {}
}

type Answer<Name extends OperationName> = Output<Name> | JsonText;

/** The BFF adds the token to a check's answer. */
type Untokened<Value> = Value extends { confirm_token: string }
  ? Omit<Value, 'confirm_token' | 'expires_at' | 'idempotency_key'>
  : Value;

export type Handler<Name extends OperationName> = (
  input: ParsedInput<Name>,
  call: Call,
) => Untokened<Answer<Name>> | Promise<Untokened<Answer<Name>>>;

/** A feature's handlers: `{ … } satisfies Handlers`. */
export type Handlers = { [Name in OperationName]?: Handler<Name> };
