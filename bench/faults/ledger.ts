import type { LoadDraft } from '@ullage/contract/loads';

/** What a client was told of one write of one load, once any doubt was settled. */
export interface Told {
  /** The request id of every attempt, which the load's history repeats. */
  tag: string;
  /** Tells a new load from the others of its request. */
  reference?: string;
  written?: { id: string; version: number };
  draft?: LoadDraft;
  /** The rules of the warnings that the client was shown, and accepted. */
  accepted: string[];
  /** The version that a change was made against. */
  previewed?: number;
  /** The errors that its attempts drew, to explain a violation. */
  heard?: string[];
}

/** What the clients and the outside world saw. */
export class Ledger {
  readonly writes: Told[] = [];
  /** By review item: the reasons of the decisions that were accepted, and of those that were refused. */
  readonly decisions = new Map<string, { accepted: string[]; refused: string[] }>();
  /** Each message that reached the endpoint, in order. */
  readonly messages: { id: string; load: string; version: number }[] = [];
  doubts = 0;
}
