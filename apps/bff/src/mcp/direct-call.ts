import {
  CLIENT_CAPABILITIES_META_KEY,
  classifyInboundRequest,
  isInputRequiredResult,
  SERVER_INFO_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import type { Request, Response } from 'express';
import { type Ask, askByRoundTrip, canAsk } from './ask.ts';
import { callTool } from './call-tool.ts';
import { serverInfo } from './server.ts';
import { toolMessage } from './tool-result.ts';
import type { Visit } from './visit.ts';

const REVISION = '2026-07-28';
const revisionStamp = { resultType: 'complete', _meta: { [SERVER_INFO_META_KEY]: serverInfo } };

/** In a session, a question goes down a stream that the SDK holds. */
const leaveToSdk: Ask = async () => ({ resultType: 'input_required' });

/** The era of a tool call whose framing is beyond doubt. */
function eraOfToolCall({ method, body, headers }: Request): 'modern' | 'legacy' | undefined {
  if (body?.method !== 'tools/call' || body.id === undefined || typeof body.params?.name !== 'string') return;
  const { 'mcp-protocol-version': revision, 'mcp-method': mcpMethodHeader } = headers as Record<
    string,
    string
  >;
  const route = classifyInboundRequest({
    httpMethod: method,
    protocolVersionHeader: revision,
    mcpMethodHeader,
    body,
  });
  if (
    route.kind === 'modern' &&
    revision === REVISION &&
    mcpMethodHeader &&
    headers['mcp-name'] === body.params.name
  )
    return 'modern';
  if (
    route.kind === 'legacy' &&
    route.reason === 'no-claim' &&
    (!revision || SUPPORTED_PROTOCOL_VERSIONS.includes(revision))
  )
    return 'legacy';
}

/**
 * Answers a tool call that needs no stream. The SDK would build a server and two web streams for it,
 * which costs more than the call itself. False for any other request, and then nothing has been done.
 */
export async function answerDirectly(
  request: Request,
  response: Response,
  visit: Visit,
  inSession: boolean,
): Promise<boolean> {
  const era = eraOfToolCall(request);
  if (!era) return false;
  const { id, params } = request.body;
  const modern = era === 'modern';
  const roundTrip = modern && canAsk(params._meta[CLIENT_CAPABILITIES_META_KEY]);
  const ask = roundTrip ? askByRoundTrip(params.requestState, params.inputResponses) : undefined;
  const outcome = await callTool(params, visit, !modern && inSession ? leaveToSdk : ask);
  if (isInputRequiredResult(outcome) && !modern) return false;

  response.setHeader('Content-Type', 'application/json');
  if (isInputRequiredResult(outcome))
    response.end(JSON.stringify({ jsonrpc: '2.0', id, result: { ...revisionStamp, ...outcome } }));
  // The protocol wants this one failure as HTTP's, so that a client renews its access token.
  else if (outcome.status === 401) response.status(401).end(outcome.body);
  else response.end(toolMessage(id, outcome, modern ? revisionStamp : {}));
  return true;
}
