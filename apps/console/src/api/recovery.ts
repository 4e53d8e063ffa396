import { type ErrorBody, type RefusalKind, serviceFailure, UllageError } from '@ullage/contract/errors';
import type { FieldError } from '@ullage/contract/findings';

/** What the console does about a failure. */
export type Recovery =
  /** Show each message under its input. */
  | 'mend'
  /** Open that picker, searching by the name last shown. */
  | 'pick_again'
  /** Show the status now, with a button for each step that it allows. */
  | 'choose_step'
  /** Show their version beside mine. */
  | 'merge'
  /** Validate again, and ask only about what has changed. */
  | 'check_again'
  /** Go back to the form, with the reason in view. */
  | 'declined'
  /** Say what is blocked, and who can lift it. */
  | 'blocked'
  /** Sign in over the page. */
  | 'sign_in'
  /** Ask what was written under the key. */
  | 'settle'
  /** Show the message and request id, and offer Retry. */
  | 'retry'
  /** The same, without Retry. */
  | 'report';

const recoveries: Record<RefusalKind, Recovery> = {
  VALIDATION: 'mend',
  MISSING_FIELD: 'mend',
  OUT_OF_RANGE: 'mend',
  REF_NOT_FOUND: 'pick_again',
  CONFLICT_STATE: 'choose_step',
  STALE_VERSION: 'merge',
  TOKEN_EXPIRED: 'check_again',
  PAYLOAD_CHANGED: 'check_again',
  WARNINGS_UNACKNOWLEDGED: 'check_again',
  DECLINED: 'declined',
  NOT_ENABLED: 'blocked',
  FORBIDDEN: 'blocked',
  AUTH_AMBIGUOUS: 'blocked',
  AUTH_REQUIRED: 'sign_in',
  KEY_REUSED: 'settle',
};

/** The one place where the console reads `kind`, `code` and `retryable`. */
export function recoveryFor({
  kind,
  code,
  retryable,
}: Pick<ErrorBody, 'kind'> & Partial<Pick<ErrorBody, 'code' | 'retryable'>>): Recovery {
  if (kind !== 'SERVICE') return recoveries[kind];
  if (code === 'uncertain_effect') return 'settle';
  return retryable ? 'retry' : 'report';
}

/** Anything that was thrown, in the one error shape. An exception's own text is never shown. */
export const failureOf = (error: unknown): ErrorBody =>
  error instanceof UllageError
    ? error.body
    : serviceFailure('invalid_output', { retryable: false, location: 'console' }).body;

/** The errors of a failure that belong under inputs. */
export function fieldErrorsOf(failure: ErrorBody | undefined): FieldError[] {
  if (!failure || !['mend', 'pick_again'].includes(recoveryFor(failure))) return [];
  const { kind, field = '', message, hint, extra } = failure;
  const all = extra?.errors as FieldError[] | undefined;
  return all ?? [{ kind: kind as RefusalKind, field, rule: kind, message, hint }];
}
