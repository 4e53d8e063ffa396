import { hash, randomUUID } from 'node:crypto';
import { type ErrorBody, refusal, UllageError } from '@ullage/contract/errors';
import { unacknowledged, type Warning } from '@ullage/contract/findings';
import type { BackendCall } from '@ullage/contract/internal';
import { type OperationName, operations } from '@ullage/contract/operations';
import { parse } from '@ullage/contract/parse';
import { stringify } from 'safe-stable-stringify';
import { jsonOf, type Reply } from '../backend-link.ts';
import { type AcknowledgeWarnings, type Grant, type Judged, Tokens } from './tokens.ts';

/** Sends the operation in hand to the backend. */
export type Forward = (call: Pick<BackendCall, 'input' | 'fingerprint' | 'confirmation'>) => Promise<Reply>;

interface GateFields {
  idempotency_key?: string;
  confirm_token: string;
  acknowledge_warnings?: AcknowledgeWarnings;
}

/** Splits an input into the gate's own fields and a hash of all the others, whatever their order. */
function read(name: OperationName, input: unknown): GateFields & { check: string; fingerprint: string } {
  const { input: schema, checkedBy: check = name } = operations[name];
  const { idempotency_key, confirm_token, acknowledge_warnings, ...payload } = parse(
    schema,
    input,
  ) as unknown as GateFields;
  const fingerprint = hash('sha256', stringify([check, payload]) as string, 'base64url');
  return { check, fingerprint, idempotency_key, confirm_token, acknowledge_warnings };
}

function acknowledgedOf({ warnings }: Grant, given: AcknowledgeWarnings, bulk: boolean): Warning[][] {
  if (given === true) return warnings;
  if (given) {
    const listed = new Set(given);
    return warnings.map((shown, index) => (listed.has(index) ? shown : []));
  }
  const all = warnings.flatMap((shown, index) =>
    bulk ? shown.map((warning) => ({ ...warning, index })) : shown,
  );
  if (all.length > 0) throw unacknowledged(all);
  return [];
}

/** Stands between every caller and every write of a load. Its refusals make no backend call. */
export class Gate {
  readonly #tokens: Tokens;

  constructor(confirmSeconds: number) {
    this.#tokens = new Tokens(confirmSeconds * 1000);
  }

  /** Has the backend judge a write, and adds a token to the verdict. */
  async check(name: OperationName, input: unknown, credential: string, forward: Forward): Promise<Reply> {
    const { check, fingerprint, idempotency_key: key = randomUUID() } = read(name, input);
    const reply = await forward({ input, fingerprint });
    if (reply.status !== 200) return reply;
    const verdict = jsonOf<Judged | { results: Judged[] }>(reply);
    if ('errors' in verdict && verdict.errors.length > 0) return reply;

    const items = 'results' in verdict ? verdict.results : [verdict];
    // An item with errors will not be written, so its warnings need nobody's acknowledgement.
    const warnings = items.map((item) => (item.errors.length > 0 ? [] : item.warnings));
    const issued = this.#tokens.issue(
      credential,
      { check, fingerprint, key, warnings, items },
      reply.body.length,
    );
    return { ...reply, body: JSON.stringify({ ...verdict, ...issued }) };
  }

  /** Applies the gates that come before the warnings, in their order. It changes nothing. */
  admit(name: OperationName, input: unknown, credential: string): GateFields & { grant: Grant } {
    const { once } = operations[name];
    const { check, fingerprint, ...fields } = read(name, input);
    const { idempotency_key, confirm_token } = fields;
    const grant = this.#tokens.find(
      credential,
      confirm_token,
      ({ use, key, ...issued }) =>
        issued.check === check && (!use || (!once && use.key === (idempotency_key ?? key))),
    );
    if (grant.declined) {
      throw refusal('DECLINED', 'This was declined by the user.', {
        hint: 'Do not send it again as it is. Ask what should change.',
        extra: grant.declined,
      });
    }
    if (grant.fingerprint !== fingerprint) {
      throw refusal('PAYLOAD_CHANGED', 'The payload changed since it was validated.', {
        hint: 'Validate or preview the new payload, and use its token.',
      });
    }
    return { ...fields, grant };
  }

  /** Applies the four token gates, and only then sends the write. */
  async write(name: OperationName, input: unknown, credential: string, forward: Forward): Promise<Reply> {
    const { once, bulk = false } = operations[name];
    const { grant, idempotency_key, acknowledge_warnings } = this.admit(name, input, credential);
    const acknowledged = acknowledgedOf(grant, acknowledge_warnings, bulk);

    const key = idempotency_key ?? grant.key;
    grant.use ??= { key, acknowledgement: acknowledge_warnings, count: 0 };
    const { use } = grant;
    use.count++;
    // A write that surely was not made leaves the token as it was. A refused change must be previewed again.
    const failed = ({ kind, retryable }: ErrorBody) => {
      const unwritten = kind === 'SERVICE' ? retryable && !bulk : !once;
      if (unwritten && --use.count === 0) grant.use = undefined;
    };
    const versions = grant.items.map(({ version }) => version);
    const confirmation = { key, fingerprint: grant.fingerprint, acknowledged, versions };
    const reply = await forward({ input, confirmation }).catch((error) => {
      if (error instanceof UllageError) failed(error.body);
      throw error;
    });
    if (reply.status < 400) return reply;

    const { error } = jsonOf<{ error: ErrorBody }>(reply);
    failed(error);
    if (error.kind !== 'WARNINGS_UNACKNOWLEDGED') return reply;
    const fresh = { ...grant, key, use: undefined, warnings: [error.extra?.warnings as Warning[]] };
    const extra = { ...error.extra, ...this.#tokens.issue(credential, fresh, reply.body.length) };
    return { ...reply, body: JSON.stringify({ error: { ...error, extra } }) };
  }

  decline(input: unknown, credential: string): void {
    const parsed = parse(operations.decline.input, input) as {
      confirm_token: string;
      feedback?: string | null;
    };
    const grant = this.#tokens.find(credential, parsed.confirm_token, ({ use }) => !use);
    grant.declined = { feedback: parsed.feedback ?? null };
  }
}
