import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  path?: string;
  headers: IncomingHttpHeaders;
  body: string;
  response: ServerResponse;
}

export type Move = (response: ServerResponse) => void;

export const answers =
  (status: number, body: unknown = {}, headers = {}): Move =>
  (response) =>
    response.writeHead(status, headers).end(JSON.stringify(body));
export const cuts: Move = (response) => response.destroy();
export const hangs: Move = () => {};

export interface ScriptedServer {
  url: string;
  received: Received[];
  close(): Promise<void>;
}

/** Plays the outside on loopback, for the tests and the demo: one move a request, and the last one from then on. */
export async function scriptedServer(...moves: Move[]): Promise<ScriptedServer> {
  const received: Received[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const move = moves[received.length] ?? moves.at(-1);
    received.push({ path: request.url, headers: request.headers, body, response });
    move?.(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    received,
    async close() {
      server.close().closeAllConnections();
    },
  };
}
