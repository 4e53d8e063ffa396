import { once } from 'node:events';
import { createServer, request as send } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** One request on its way through the proxy. */
interface Passing {
  path: string;
  /** Hands it to the server, each time it is called. Resolves once the server has answered. */
  deliver(): Promise<void>;
  /** Gives the caller the latest answer. */
  answer(): void;
  /** Breaks the caller's connection. */
  cut(): void;
}

export type Handling = (passing: Passing) => unknown;

export const passOn: Handling = ({ deliver, answer }) => deliver().then(answer);
export const loseReply: Handling = ({ deliver, cut }) => deliver().then(cut);

export interface FaultyProxy {
  url: string;
  /** The path of each request so far. */
  seen: string[];
  /** Treats the next request for a path in its own way. */
  next(path: string, handling: Handling): void;
  close(): void;
}

/** Stands between two parts on loopback, so that traffic can be counted, cut, delayed or doubled from outside. */
export async function startProxy(target: string, usual = passOn): Promise<FaultyProxy> {
  const seen: string[] = [];
  const planned = new Map<string, Handling>();

  const server = createServer(async (request, response) => {
    const { url: path = '', method, headers } = request;
    const handling = planned.get(path) ?? usual;
    planned.delete(path);
    seen.push(path);
    const cut = () => void response.destroy();
    let answer = cut;
    try {
      const body = await buffer(request);
      async function deliver(): Promise<void> {
        const [reply] = await once(send(target + path, { method, headers }).end(body), 'response');
        const whole = await buffer(reply);
        answer = () => void response.writeHead(reply.statusCode, reply.headers).end(whole);
      }
      await handling({ path, deliver, answer: () => answer(), cut });
    } catch {
      cut();
    }
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    seen,
    next: (path, handling) => planned.set(path, handling),
    close: () => server.close().closeAllConnections(),
  };
}
