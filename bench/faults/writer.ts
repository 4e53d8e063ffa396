import { setTimeout } from 'node:timers/promises';
import type { Client } from '@ullage/contract/client';
import { UllageError } from '@ullage/contract/errors';
import type { Findings, Warning } from '@ullage/contract/findings';
import type { Load, LoadDraft } from '@ullage/contract/loads';
import type { Random } from '../frame/random.ts';
import type { Ledger } from './ledger.ts';

const PATIENCE_MS = 120_000;

/** A call's answer, or its error. */
export const answerOf = <Answer>(call: Promise<Answer>): Promise<Answer | UllageError> =>
  call.catch((error) => (error instanceof UllageError ? error : Promise.reject(error)));

/** Asks until there is an answer. */
export async function until<Answer>(what: string, ask: () => Promise<Answer | undefined>): Promise<Answer> {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await setTimeout(40)) {
    const answer = await ask();
    if (answer !== undefined) return answer;
  }
  throw new Error(`No end to: ${what}`);
}

/** Repeats a call that is safe to repeat, for as long as it fails technically. */
export const persist = <Answer>(call: () => Promise<Answer>): Promise<Answer | UllageError> =>
  until(String(call), async () => {
    const answer = await answerOf(call());
    return answer instanceof UllageError && answer.body.kind === 'SERVICE' ? undefined : answer;
  });

export const surely = <Answer>(call: () => Promise<Answer>): Promise<Answer> =>
  persist(call).then((answer) => (answer instanceof UllageError ? Promise.reject(answer) : answer));

/** One client, doing one operation. Its `tag` is the request id and the idempotency key. */
export interface Writer {
  api: Client;
  tag: string;
  random: Random;
  ledger: Ledger;
}

export interface GatedWrite {
  key: string;
  draft?: LoadDraft;
  check(): Promise<Findings & { confirm_token?: string; already_created?: Load; version?: number }>;
  send(confirmed: { confirm_token: string; acknowledge_warnings: boolean }): Promise<Load>;
  /** A create may be repeated under its key. */
  repeats: boolean;
}

const rulesOf = (warnings: Warning[]) => warnings.map(({ rule }) => rule);

const settle = (api: Client, key: string): Promise<Load | null> =>
  until(`settling ${key}`, async () => {
    const told = await surely(() => api.getOperation({ key }));
    return told.state === 'pending' ? undefined : told.state === 'written' ? (told.answer as Load) : null;
  });

/** Takes a write through the gate as the manual says to, believes what it is told, and records that. */
export async function write({ api, tag, random, ledger }: Writer, gated: GatedWrite): Promise<Load | null> {
  const accepted: string[] = [];
  const heard: string[] = [];
  let previewed: number | undefined;
  let doubted = false;

  async function attempt(): Promise<Load | null> {
    const verdict = await persist(gated.check);
    if (verdict instanceof UllageError) return null;
    const { confirm_token, already_created = null, warnings, version } = verdict;
    if (!confirm_token || already_created) return already_created;
    previewed = version;
    const confirmed = { confirm_token, acknowledge_warnings: random() < 0.8 };
    if (confirmed.acknowledge_warnings) accepted.push(...rulesOf(warnings));

    const answer = await answerOf(gated.send(confirmed));
    if (!(answer instanceof UllageError)) {
      // A double click.
      if (random() < 0.05) await answerOf(gated.send(confirmed));
      return answer;
    }
    const { kind, code, location } = answer.body;
    heard.push(kind === 'SERVICE' ? `${code} at ${location}` : kind);
    if (code !== 'uncertain_effect') return null;
    doubted = true;
    ledger.doubts++;
    return gated.repeats && random() < 0.5 ? attempt() : null;
  }

  const load = (await attempt()) ?? (doubted ? await settle(api, gated.key) : null);
  const { draft, repeats } = gated;
  const written = load ? { id: load.id, version: load.version } : undefined;
  ledger.writes.push({
    tag,
    reference: repeats ? (draft?.reference ?? '') : undefined,
    written,
    draft,
    accepted,
    previewed,
    heard,
  });
  return load;
}
