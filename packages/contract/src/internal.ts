// What passes between the BFF and the backend. None of it is public.
import type { Warning } from './findings.ts';
import type { Via } from './loads.ts';

export const SECRET_HEADER = 'x-ullage-secret';
export const SESSION_HEADER = 'x-ullage-session';
export const REPLAYED_HEADER = 'idempotent-replayed';

/** How long after it was sent a gated write may still begin. */
export const WRITE_DEADLINE_MS = 30_000;
export const SESSION_DAYS = 14;

/** What a person agreed to, as the BFF recorded it with the token. */
export interface Confirmation {
  key: string;
  /** A hash of the operation and its payload. */
  fingerprint: string;
  /** For each item, the warnings that were both shown and acknowledged. */
  acknowledged: Warning[][];
  /** For each item of a change, the version that was previewed. */
  versions: (number | undefined)[];
}

/** The path at which a BFF waits for an organization's next changes. */
export const CHANGES_PATH = '/changes';

/** The body of `POST /{operation}` on the backend. */
export interface BackendCall {
  input: unknown;
  credential?: string;
  via: Via;
  request_id: string;
  sent_at: number;
  /** For a write: tells a copy that the network made from the caller's own retry. */
  sending?: string;
  /** For a check: the hash that its write will carry. */
  fingerprint?: string;
  confirmation?: Confirmation;
  /** The BFF is still waiting for the write that `getOperation` asks about. */
  in_flight?: boolean;
}

/** The body of a request for changes. The BFF has authenticated those whom it will tell. */
export interface ChangesCall {
  organization_id: string;
  since?: number;
  wait?: boolean;
}

/** The path at which a BFF says whom the OpenID Connect issuer has named. */
export const VOUCH_PATH = '/vouch';

export interface Identity {
  issuer: string;
  subject: string;
  /** Only if the issuer has verified it. */
  email?: string;
}

/** The BFF has checked the issuer's token. The backend decides whether that is someone who may come in. */
export interface VouchCall {
  identity: Identity;
  credential: string;
  expires_at: number;
}

/** The diagnostics channel on which both servers publish an `Answered`, for the metrics. */
export const ANSWERED_CHANNEL = 'ullage:answered';

export interface Answered {
  server: 'bff' | 'backend';
  operation: string;
  status: number;
  ms: number;
}
