import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** An endpoint on loopback that gives every request whichever reply was set last. */
export async function startOutside() {
  let reply: [status: number, body: unknown] = [200, {}];
  const server = createServer((request, response) => {
    request.resume().on('end', () => response.writeHead(reply[0]).end(JSON.stringify(reply[1])));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    replyWith(status: number, body: unknown = {}) {
      reply = [status, body];
    },
  };
}
