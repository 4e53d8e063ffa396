import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import type { Changes } from '@ullage/contract/events';
import type { Load } from '@ullage/contract/loads';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { Ledger } from './ledger.ts';

/** What an open console knows. */
export interface Watcher {
  revision: number;
  versions: Map<string, number>;
  /** When it was last told that too much had changed, and to read everything again. */
  rereadAt: number;
}

/** Listens to a BFF's events as a console does, coming back after each break. */
export function watch(url: string, key: string, signal: AbortSignal): Watcher {
  const watcher: Watcher = { revision: 0, versions: new Map(), rereadAt: 0 };
  async function listen(): Promise<void> {
    const { body } = await fetch(`${url}/api/events?since=${watcher.revision}`, {
      headers: { 'x-api-key': key },
      signal,
    });
    for await (const { data } of body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream()) ?? []) {
      const { revision, loads, topics }: Changes = JSON.parse(data);
      for (const { id, version } of loads) watcher.versions.set(id, version);
      if (topics.includes('loads')) watcher.rereadAt = Date.now();
      watcher.revision = revision;
    }
  }
  void (async () => {
    while (!signal.aborted)
      await listen()
        .catch(() => {})
        .then(() => setTimeout(50));
  })();
  return watcher;
}

/** The outside system that is told of dispatches. Answers its address. */
export async function startEndpoint({ messages }: Ledger, signal: AbortSignal): Promise<string> {
  const server = createServer(async (request, response) => {
    const { data } = (await json(request).catch(() => ({}))) as { data?: Load };
    if (data)
      messages.push({ id: String(request.headers['webhook-id']), load: data.id, version: data.version });
    response.end();
  });
  await once(server.listen({ port: 0, host: '127.0.0.1', signal }), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
