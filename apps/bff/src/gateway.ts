import { randomUUID } from 'node:crypto';
import { channel } from 'node:diagnostics_channel';
import { type Session, session } from '@ullage/contract/accounts';
import { type ErrorBody, refusal, signInRequired, UllageError } from '@ullage/contract/errors';
import { ANSWERED_CHANNEL, type Answered, VOUCH_PATH, type VouchCall } from '@ullage/contract/internal';
import type { Via } from '@ullage/contract/loads';
import { type OperationName, type Output, operations } from '@ullage/contract/operations';
import { type BackendLink, jsonOf, type Reply } from './backend-link.ts';
import { type Forward, Gate } from './gate/gate.ts';
import type { Grant } from './gate/tokens.ts';
import { refuseOversized } from './limits.ts';
import type { BffSettings } from './settings.ts';

/** Who is calling, and through what. */
export interface Origin {
  credential?: string;
  via: Via;
  request_id: string;
}

const answered = channel(ANSWERED_CHANNEL);

function outputOf<Body>(reply: Reply): Body {
  if (reply.status >= 400) throw new UllageError(jsonOf<{ error: ErrorBody }>(reply).error, reply.status);
  return jsonOf(reply);
}

/** Runs any operation for any interface, so that there is one way to the backend and one gate on it. */
export class Gateway {
  readonly #gate: Gate;
  /** Gated writes that have been sent and not answered. */
  readonly #awaited = new Set<{ credential?: string; key: string }>();

  constructor(
    private readonly link: BackendLink,
    private readonly settings: BffSettings,
  ) {
    this.#gate = new Gate(settings.confirmSeconds);
  }

  /** The BFF's own refusals are thrown. The backend's come back as replies. */
  async call(name: OperationName, input: Record<string, unknown>, origin: Origin): Promise<Reply> {
    const began = performance.now();
    let status = 500;
    try {
      const reply = await this.#call(name, input, origin);
      ({ status } = reply);
      return reply;
    } catch (error) {
      if (error instanceof UllageError) ({ status } = error);
      throw error;
    } finally {
      answered.publish({
        server: 'bff',
        operation: name,
        status,
        ms: performance.now() - began,
      } satisfies Answered);
    }
  }

  async #call(name: OperationName, input: Record<string, unknown>, origin: Origin): Promise<Reply> {
    const { role, effect, output } = operations[name];
    const { credential = '' } = origin;
    if (role !== 'anyone' && !credential) throw signInRequired();
    refuseOversized(input);
    const forward: Forward = (call) => this.#forward(name, call, origin);

    if (name === 'decline') {
      this.#gate.decline(input, credential);
      return { status: 204, headers: {}, body: '' };
    }
    if (effect === 'gated') return this.#gate.write(name, input, credential, forward);
    if (effect === 'check') {
      if (this.settings.allowedOrgs) await this.#refuseUnlessEnabled(origin);
      return this.#gate.check(name, input, credential, forward);
    }
    const reply = await forward({ input });
    if (name === 'getHealth' && this.settings.oidc && reply.status === 200)
      return { ...reply, body: JSON.stringify({ ...jsonOf<object>(reply), single_sign_on: true }) };
    if (output !== session || reply.status !== 200) return reply;
    const known = jsonOf<Session>(reply);
    return { ...reply, body: JSON.stringify({ ...known, loads_enabled: this.#isEnabled(known) }) };
  }

  /** What the token of a gated write stands for, so that a person can be asked first. It refuses as `call` would. */
  grantFor(name: OperationName, input: Record<string, unknown>, { credential = '' }: Origin): Grant {
    refuseOversized(input);
    return this.#gate.admit(name, input, credential).grant;
  }

  /** Like `call`, but answers the output itself and throws every failure. */
  async output<Name extends OperationName>(
    name: Name,
    input: Record<string, unknown>,
    origin: Origin,
  ): Promise<Output<Name>> {
    return outputOf(await this.call(name, input, origin));
  }

  /** Has the backend take a credential as that person's. It throws if they may not come in. */
  async vouch(call: VouchCall): Promise<void> {
    outputOf(await this.link.send(VOUCH_PATH, call));
  }

  async #forward(name: OperationName, call: Parameters<Forward>[0], origin: Origin): Promise<Reply> {
    const { effect, bulk, run } = operations[name];
    const { credential } = origin;
    const asked = name === 'getOperation' ? (call.input as { key: string }).key : undefined;
    const in_flight = asked
      ? [...this.#awaited].some((sent) => sent.key === asked && sent.credential === credential)
      : undefined;
    const awaited = call.confirmation && { credential, key: call.confirmation.key };
    if (awaited) this.#awaited.add(awaited);
    try {
      const writes = effect === 'write' || effect === 'gated';
      return await this.link.send(
        `/${name}`,
        { ...call, ...origin, in_flight, sent_at: Date.now(), sending: writes ? randomUUID() : undefined },
        { writes, slow: bulk || run },
      );
    } finally {
      if (awaited) this.#awaited.delete(awaited);
    }
  }

  #isEnabled({ organization: { id, name } }: Session): boolean {
    const { allowedOrgs } = this.settings;
    return (
      !allowedOrgs ||
      allowedOrgs.some((allowed) => allowed === id || allowed.toLowerCase() === name.toLowerCase())
    );
  }

  async #refuseUnlessEnabled(origin: Origin): Promise<void> {
    if ((await this.output('getSession', {}, origin)).loads_enabled) return;
    throw refusal('NOT_ENABLED', 'Writing loads is not enabled for this account.', {
      hint: 'Whoever runs this server can add your organization to ULLAGE_ALLOWED_ORGS.',
    });
  }
}
