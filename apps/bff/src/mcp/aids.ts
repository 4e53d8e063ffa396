import {
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { OperationName, Output } from '@ullage/contract/operations';
import { asUllageError } from '../http/errors.ts';
import { visitOf } from './visit.ts';

const session = {
  uri: 'ullage://session',
  name: 'session',
  description: "Who you act as, with what role, and the organization's time zone and thresholds.",
  mimeType: 'application/json',
};

const planDelivery = {
  name: 'plan_delivery',
  description: "Draft a load from a site's tank levels.",
  arguments: [{ name: 'site', description: 'Its name or code', required: true }],
};

const protocolError = (cause: unknown) => {
  const { body } = asUllageError(cause);
  const code = body.kind === 'SERVICE' ? ProtocolErrorCode.InternalError : ProtocolErrorCode.InvalidParams;
  return new ProtocolError(code, body.message, { error: body });
};

function read<Name extends OperationName>(
  context: ServerContext,
  name: Name,
  input = {},
): Promise<Output<Name>> {
  const { gateway, origin } = visitOf(context);
  return gateway.output(name, input, origin).catch((cause) => Promise.reject(protocolError(cause)));
}

/** What a client offers its user beside the tools: the session to attach, and a prompt that completes site names. */
export function addAids(server: Server): void {
  server.setRequestHandler('resources/list', () => ({ resources: [session] }));
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: [] }));
  server.setRequestHandler('resources/read', async ({ params: { uri } }, context) => {
    if (uri !== session.uri) throw new ResourceNotFoundError(uri);
    const text = JSON.stringify(await read(context, 'getSession'));
    return { contents: [{ uri, mimeType: session.mimeType, text }] };
  });

  server.setRequestHandler('prompts/list', () => ({ prompts: [planDelivery] }));
  server.setRequestHandler('prompts/get', async ({ params }, context) => {
    if (params.name !== planDelivery.name)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'There is no such prompt.');
    const facts = JSON.stringify(await read(context, 'getBuildContext', { site: params.arguments?.site }));
    const text = `Draft a load for this site that fits the room in its tanks. Validate it, and show it to me with any warnings.\n\n${facts}`;
    return { messages: [{ role: 'user', content: { type: 'text', text } }] };
  });
  server.setRequestHandler('completion/complete', async ({ params: { argument } }, context) => {
    const found =
      argument.name === 'site' ? await read(context, 'listSites', { q: argument.value }) : undefined;
    return { completion: { values: found?.items.map(({ name }) => name) ?? [] } };
  });
}
