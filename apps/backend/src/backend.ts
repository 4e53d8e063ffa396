import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { Schedules } from './bookings/schedules.ts';
import { type FairShare, fairShare } from './fair-share.ts';
import type { Snapshot } from './records/catalog.ts';
import { settingsOf } from './settings.ts';
import { openStore, type StoreLocation } from './store/open.ts';
import type { Store } from './store/store.ts';

/** All that a running backend holds. */
export interface Backend {
  store: Store;
  log: Logger;
  /** The operator's settings. */
  env: Record<string, string | undefined>;
  /** Its store is the demo's own. */
  demo: boolean;
  /** By organization: its catalog as last read, and the last of its writes that are waiting here. */
  catalogs: Map<string, Snapshot>;
  writing: Map<string, Promise<unknown>>;
  schedules: Schedules;
  /** Emits an organization's id after each of its writes, by any backend. */
  changes: EventEmitter;
  inTurn: FairShare;
}

export type BackendSettings = Pick<Backend, 'log' | 'env'> & { location: StoreLocation; demo?: boolean };

export async function openBackend({ location, log, env, demo = false }: BackendSettings): Promise<Backend> {
  const inTurn = fairShare(settingsOf({ env }).requestsAMinute);
  const store = await openStore(location);
  const changes = new EventEmitter().setMaxListeners(0);
  return {
    store,
    log,
    env,
    demo,
    catalogs: new Map(),
    writing: new Map(),
    schedules: new Schedules(store),
    changes,
    inTurn,
  };
}
