import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

/** An endpoint on loopback that gives every request whichever reply was set last. */
export async function startOutside() {
  let reply: [status: number, body: unknown] | undefined = [200, {}];
  const received: { id?: string | string[]; body: unknown }[] = [];
  const server = createServer(async (request, response) => {
    received.push({ id: request.headers['webhook-id'], body: await json(request) });
    if (reply) response.writeHead(reply[0]).end(JSON.stringify(reply[1]));
    else response.destroy();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    received,
    /** Takes each request whole, then cuts the connection. */
    cutOff() {
      reply = undefined;
    },
    replyWith(status: number, body: unknown = {}) {
      reply = [status, body];
    },
  };
}
