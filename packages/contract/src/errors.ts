import * as z from 'zod';

/** Every kind of failure but SERVICE, with its canonical code and HTTP status. */
export const refusals = {
  VALIDATION: { code: 'invalid_input', status: 422 },
  MISSING_FIELD: { code: 'invalid_input', status: 422 },
  OUT_OF_RANGE: { code: 'invalid_input', status: 422 },
  REF_NOT_FOUND: { code: 'not_found', status: 404 },
  CONFLICT_STATE: { code: 'conflict', status: 409 },
  AUTH_REQUIRED: { code: 'unauthenticated', status: 401 },
  AUTH_AMBIGUOUS: { code: 'invalid_input', status: 400 },
  FORBIDDEN: { code: 'forbidden', status: 403 },
  STALE_VERSION: { code: 'conflict', status: 409 },
  KEY_REUSED: { code: 'conflict', status: 422 },
  TOKEN_EXPIRED: { code: 'conflict', status: 409 },
  DECLINED: { code: 'cancelled', status: 409 },
  PAYLOAD_CHANGED: { code: 'conflict', status: 409 },
  WARNINGS_UNACKNOWLEDGED: { code: 'conflict', status: 409 },
  NOT_ENABLED: { code: 'forbidden', status: 403 },
} as const;

/** Technical failures. The message is fixed, so that nothing from an exception can reach a caller. */
export const serviceFailures = {
  timeout: { status: 504, message: 'The request took too long.' },
  dependency_failure: { status: 503, message: 'A service that Ullage depends on is not available.' },
  uncertain_effect: { status: 502, message: 'No answer came back, so this may or may not have been saved.' },
  invalid_output: { status: 502, message: 'A service gave an answer that could not be used.' },
  capacity_exceeded: { status: 503, message: 'Too many requests are waiting. Try again shortly.' },
  budget_exhausted: { status: 500, message: 'The work reached its limit of steps or requests.' },
  invalid_configuration: { status: 500, message: 'A setting is wrong. An administrator must correct it.' },
  missing_binding: { status: 500, message: 'A step did not get an input that it needs.' },
  cancelled: { status: 409, message: 'The work was cancelled.' },
} as const;

export type RefusalKind = keyof typeof refusals;
export type ServiceCode = keyof typeof serviceFailures;
export type ErrorKind = RefusalKind | 'SERVICE';
export type ErrorCode = (typeof refusals)[RefusalKind]['code'] | ServiceCode;

export const errorKind = z.enum([...Object.keys(refusals), 'SERVICE'] as ErrorKind[]);

export const errorBody = z.object({
  kind: errorKind,
  code: z.enum([
    ...Object.values(refusals).map(({ code }) => code),
    ...Object.keys(serviceFailures),
  ] as ErrorCode[]),
  retryable: z.boolean(),
  message: z.string(),
  field: z.string().optional(),
  hint: z.string().optional(),
  extra: z.record(z.string(), z.unknown()).optional(),
  location: z.string().optional(),
  request_id: z.string().optional(),
});
export type ErrorBody = z.infer<typeof errorBody>;

export class UllageError extends Error {
  constructor(
    readonly body: ErrorBody,
    readonly status: number,
    options?: ErrorOptions,
  ) {
    super(body.message, options);
  }
}

type RefusalDetails = Pick<ErrorBody, 'field' | 'hint' | 'extra'> & { status?: number };

export function refusal(kind: RefusalKind, message: string, details: RefusalDetails = {}): UllageError {
  const { status = refusals[kind].status, ...rest } = details;
  return new UllageError({ kind, code: refusals[kind].code, retryable: false, message, ...rest }, status);
}

/** Only the boundary that failed knows whether a retry is safe, so it must say. */
type ServiceDetails = Pick<ErrorBody, 'retryable' | 'location' | 'hint' | 'extra' | 'request_id'> & {
  status?: number;
  cause?: unknown;
};

export function serviceFailure(code: ServiceCode, details: ServiceDetails): UllageError {
  const { status = serviceFailures[code].status, cause, ...rest } = details;
  const { message } = serviceFailures[code];
  return new UllageError({ kind: 'SERVICE', code, message, ...rest }, status, { cause });
}

/** Too much is waiting already, or with `seconds`, a rate limit has been passed for that long. */
export const overloaded = (location: string, seconds?: number): UllageError =>
  serviceFailure('capacity_exceeded', {
    retryable: true,
    location,
    ...(seconds && { status: 429, hint: `Wait ${seconds} s.`, extra: { retry_after: seconds } }),
  });

/** The one answer for an unknown id and for another organization's, so neither can be told from the other. */
export function notFound(noun: string, field: string): UllageError {
  return refusal('REF_NOT_FOUND', `That ${noun} was not found.`, {
    field,
    hint: `Look the ${noun} up by name and use the id that comes back.`,
  });
}

export function signInRequired(): UllageError {
  return refusal('AUTH_REQUIRED', 'You are not signed in, or the credential is no longer valid.', {
    hint: 'Sign in, or send a valid key in X-API-Key.',
  });
}
