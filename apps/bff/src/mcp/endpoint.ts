import { promisify } from 'node:util';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  CLIENT_CAPABILITIES_META_KEY,
  createMcpHandler,
  isInitializeRequest,
} from '@modelcontextprotocol/server';
import { refusal, signInRequired } from '@ullage/contract/errors';
import express, { type RequestHandler } from 'express';
import type { Gateway } from '../gateway.ts';
import { originOf, refuseOtherSites } from '../http/origin.ts';
import { BULK_BODY_BYTES, countValues } from '../limits.ts';
import type { BffSettings } from '../settings.ts';
import { askByRoundTrip, canAsk } from './ask.ts';
import { answerDirectly } from './direct-call.ts';
import { mcpServer } from './server.ts';
import { Sessions } from './sessions.ts';
import { asAuthInfo, type Visit } from './visit.ts';

const readBody = promisify(
  express.json({
    limit: BULK_BODY_BYTES,
    verify(request, response, json) {
      countValues(request, response, json);
      Object.assign(request, { bodyBytes: json.length });
    },
  }),
);

const serverForOneRequest = () =>
  mcpServer(({ mcpReq }) => {
    const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
    if (canAsk(envelope[CLIENT_CAPABILITIES_META_KEY]))
      return askByRoundTrip(mcpReq.requestState(), mcpReq.inputResponses);
  });

/** MCP over Streamable HTTP, for revision 2026-07-28 and those of 2025. */
export function mcpEndpoint(gateway: Gateway, settings: BffSettings, stopping: AbortSignal): RequestHandler {
  const sessions = new Sessions(stopping);
  const withoutSession = toNodeHandler(createMcpHandler(serverForOneRequest));

  return async (request, response) => {
    refuseOtherSites(request, settings);
    const origin = { ...originOf(request, response, settings), via: 'mcp' as const };
    if (!origin.credential) throw signInRequired();
    if (request.method === 'GET') {
      response.setHeader('Allow', 'POST, DELETE');
      throw refusal('VALIDATION', 'Send MCP messages with POST.', { status: 405 });
    }
    await readBody(request, response);
    const { body, bodyBytes = 0 } = request as typeof request & { bodyBytes?: number };
    const visit: Visit = { gateway, log: settings.log, origin, bodyBytes };

    const sessionId = request.get('mcp-session-id');
    let session = sessionId ? sessions.find(sessionId) : undefined;
    // A tool call needs no look-up first: the backend authenticates it.
    const known = !sessionId || session?.credential === origin.credential;
    if (known && (await answerDirectly(request, response, visit, Boolean(session)))) return;

    const { actor } = await gateway.output('getSession', {}, origin);
    if (sessionId && session?.actorId !== actor.id)
      throw refusal('REF_NOT_FOUND', 'That MCP session was not found.', { hint: 'Connect again.' });
    if (!session && isInitializeRequest(body) && canAsk(body.params.capabilities))
      session = await sessions.open(actor.id);

    const authenticated = Object.assign(request, { auth: asAuthInfo(visit, actor.id) });
    if (!session) return withoutSession(authenticated, response, body);
    session.credential = origin.credential;
    await session.transport.handleRequest(authenticated, response, body);
  };
}
