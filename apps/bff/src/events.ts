import { setTimeout } from 'node:timers/promises';
import { overloaded, serviceFailure } from '@ullage/contract/errors';
import type { Changes } from '@ullage/contract/events';
import { CHANGES_PATH, type ChangesCall } from '@ullage/contract/internal';
import type { Request, Response } from 'express';
import { type BackendLink, jsonOf } from './backend-link.ts';
import type { Gateway, Origin } from './gateway.ts';

/** A burst of writes goes out as one event. */
const PAUSE_MS = 10;
/** A sign-in can lapse without any write to tell of it. */
const RECHECK_MS = 60_000;
/** A listener this far behind is cut off, and catches up when it comes back. */
const BACKLOG_BYTES = 4 * 2 ** 20;

export const LISTENERS = 2000;

interface Listener {
  response: Response;
  origin: Origin;
  revision: number;
}

/** One wait at the backend serves all of an organization's listeners here. */
interface Audience {
  listeners: Set<Listener>;
  since: number;
}

export class Events {
  readonly #audiences = new Map<string, Audience>();

  constructor(
    private readonly link: BackendLink,
    private readonly gateway: Gateway,
    private readonly stopping: AbortSignal,
  ) {
    stopping.addEventListener('abort', () => this.#close());
  }

  /** Streams changes. The first event holds what was missed since Last-Event-ID or `?since=`, if either is given. */
  async open(request: Request, response: Response, origin: Origin): Promise<void> {
    const { organization } = await this.gateway.output('getSession', {}, origin);
    if ((this.#audiences.get(organization.id)?.listeners.size ?? 0) >= LISTENERS) throw overloaded('events');
    const last = String(request.get('last-event-id') ?? request.query.since);
    const since = /^\d{1,15}$/.test(last) ? Number(last) : undefined;
    const { revision, event } = await this.#read({ organization_id: organization.id, since });
    if (response.destroyed) return;
    response.writeHead(200, {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-store, no-transform',
      'X-Accel-Buffering': 'no',
    });
    response.write(`retry: 1000\n${event}`);
    if (this.stopping.aborted) return void response.end();

    const current = this.#audiences.get(organization.id);
    const listeners = current?.listeners ?? new Set();
    const listener = { response, origin, revision };
    listeners.add(listener);
    response.on('close', () => listeners.delete(listener));
    // A wait that began after this listener's revision would leave it a gap, so a new one takes over.
    if (!current || current.since > revision)
      void this.#follow(organization.id, { listeners, since: revision });
  }

  #close(): void {
    for (const { listeners } of this.#audiences.values())
      for (const { response } of listeners) response.end();
    this.#audiences.clear();
  }

  async #read(call: ChangesCall) {
    const reply = await this.link.send(CHANGES_PATH, call);
    if (reply.status !== 200)
      throw serviceFailure('dependency_failure', { retryable: true, location: 'backend' });
    const { revision, loads, topics } = jsonOf<Changes>(reply);
    const event = `id: ${revision}\ndata: ${reply.body}\n\n`;
    return { revision, topics, event, empty: loads.length + topics.length === 0 };
  }

  /** Ends the streams of those whose credential is no longer valid. */
  async #recheck(listeners: Set<Listener>): Promise<void> {
    const answers = new Map<string | undefined, number>();
    for (const listener of [...listeners]) {
      const { origin, response } = listener;
      const status =
        answers.get(origin.credential) ?? (await this.gateway.call('getSession', {}, origin)).status;
      answers.set(origin.credential, status);
      if (status !== 200 && listeners.delete(listener)) response.end();
    }
  }

  async #follow(organization_id: string, audience: Audience): Promise<void> {
    const { listeners } = audience;
    const current = () => this.#audiences.get(organization_id) === audience;
    this.#audiences.set(organization_id, audience);
    let checked = Date.now();
    try {
      while (listeners.size > 0 && current()) {
        const { revision, topics, event, empty } = await this.#read({
          organization_id,
          since: audience.since,
          wait: true,
        });
        if (topics.includes('access') || Date.now() - checked > RECHECK_MS) {
          await this.#recheck(listeners);
          checked = Date.now();
        }
        if (!current()) return;
        audience.since = revision;
        for (const { response, ...listener } of listeners) {
          if (response.writableLength > BACKLOG_BYTES) response.destroy();
          else response.write(empty || listener.revision >= revision ? ':\n\n' : event);
        }
        await setTimeout(PAUSE_MS);
      }
    } catch {
      // The backend is away. Listeners come back by themselves, and catch up then.
      if (current()) for (const { response } of listeners) response.end();
    } finally {
      if (current()) this.#audiences.delete(organization_id);
    }
  }
}
