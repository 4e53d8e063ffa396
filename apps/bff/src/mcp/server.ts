import { isInputRequiredResult, Server, type ServerContext } from '@modelcontextprotocol/server';
import { version } from '../../../../package.json';
import { addAids } from './aids.ts';
import type { Ask } from './ask.ts';
import { callTool } from './call-tool.ts';
import { instructions } from './instructions.ts';
import { toolResult } from './tool-result.ts';
import { tools } from './tools.ts';
import { visitOf } from './visit.ts';

export const serverInfo = { name: 'ullage', title: 'Ullage', version };

/** The SDK's plain Server, since its McpServer would refuse bad arguments in prose before we saw them. */
export function mcpServer(askerFor: (context: ServerContext) => Ask | undefined): Server {
  const capabilities = { tools: {}, resources: {}, prompts: {}, completions: {}, logging: {} };
  const server = new Server(serverInfo, { capabilities, instructions });
  server.setRequestHandler('tools/list', () => ({ tools }));
  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const outcome = await callTool(params, visitOf(context), askerFor(context));
    return isInputRequiredResult(outcome) ? outcome : toolResult(outcome);
  });
  addAids(server);
  return server;
}
