import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  createServer,
  IncomingMessage,
  type RequestListener,
  type ServerOptions,
  ServerResponse,
} from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Backend } from '@ullage/backend/backend';
import { serveBackend } from '@ullage/backend/server';
import { serveBff } from '@ullage/bff/server';
import { refusal } from '@ullage/contract/errors';
import { type Env, isLoopback, logger, oidcSettings, setting } from './settings.ts';

export interface Address {
  host: string;
  port: number;
}

export interface Running {
  url: string;
  /** Takes no more requests, and finishes those in flight. */
  stop(): Promise<void>;
}

/** Longer than a proxy's or the BFF's, so that a connection is never closed under a request just sent. */
const KEEP_ALIVE_MS = 75_000;

/** Express changes each message's prototype, which slows all later use of it. These are born with theirs. */
function messagesOf(app: RequestListener): ServerOptions {
  if (!('request' in app && 'response' in app)) return {};
  class Request extends IncomingMessage {}
  class Response extends ServerResponse {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request as object);
  app.response = Object.setPrototypeOf(Response.prototype, app.response as object);
  return { IncomingMessage: Request, ServerResponse: Response as typeof ServerResponse };
}

export async function listen(listener: RequestListener, { host, port }: Address): Promise<Running> {
  const options = { keepAliveTimeout: KEEP_ALIVE_MS, ...messagesOf(listener) };
  const server = createServer(options, listener).listen(port, host);
  await once(server, 'listening').catch(({ code }) => {
    const why = code === 'EADDRINUSE' ? 'another program is using that port' : code;
    throw refusal('VALIDATION', `Cannot listen on ${host}:${port}: ${why}.`, {
      hint: 'Choose another --port or --host.',
    });
  });
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    async stop() {
      const closing = setInterval(() => server.closeIdleConnections(), 20);
      await once(server.close(), 'close');
      clearInterval(closing);
    },
  };
}

export async function runBackend(backend: Backend, secret: string, address: Address): Promise<Running> {
  const server = serveBackend(backend, secret);
  const { url, stop } = await listen(server.listener, address);
  return {
    url,
    async stop() {
      await Promise.all([server.stop(), stop()]);
      await backend.store.close();
    },
  };
}

export async function runBff(
  env: Env,
  backendUrl: string,
  secret: string,
  address: Address,
): Promise<Running> {
  const server = serveBff({
    backendUrl,
    secret,
    log: logger(env),
    consoleDir: fileURLToPath(new URL('console', import.meta.url)),
    confirmSeconds: setting(env, 'ULLAGE_CONFIRM_SECONDS'),
    allowedOrgs: setting(env, 'ULLAGE_ALLOWED_ORGS'),
    publicUrl: setting(env, 'ULLAGE_PUBLIC_URL'),
    oidc: oidcSettings(env, address.host),
    trustedProxies: setting(env, 'ULLAGE_TRUSTED_PROXIES'),
    loopback: isLoopback(address.host),
  });
  const { url, stop } = await listen(server.listener, address);
  return {
    url,
    async stop() {
      server.stop();
      await stop();
      await server.close();
    },
  };
}

/** Both servers in one process. The BFF still calls the backend over HTTP, so there is one code path. */
export async function runBoth(backend: Backend, address: Address): Promise<Running> {
  const secret = randomBytes(32).toString('hex');
  const inner = await runBackend(backend, secret, { host: '127.0.0.1', port: 0 });
  const outer = await runBff(backend.env, inner.url, secret, address);
  return { url: outer.url, stop: () => outer.stop().then(inner.stop) };
}
