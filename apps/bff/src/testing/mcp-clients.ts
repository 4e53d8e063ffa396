import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema, type ElicitResult } from '@modelcontextprotocol/sdk/types.js';

/** The official clients, and the revision that each speaks. */
export const revisions = {
  'version 1': '2025-11-25',
  'version 2 on a 2025 revision': '2025-11-25',
  'version 2': '2026-07-28',
};

/** Answers a question as the person at the client would. */
type User = (message: string) => ElicitResult | Promise<ElicitResult>;

/** Connects an official client. It can ask only if it has a `user`. */
export async function connect(
  which: keyof typeof revisions,
  url: string,
  headers: Record<string, string>,
  user?: User,
) {
  const [address, info] = [new URL('/mcp', url), { name: 'test', version: '1' }];
  const capabilities = user ? { elicitation: {} } : {};
  const questions: string[] = [];
  const onQuestion = ({ params }: { params: { message: string } }) => {
    questions.push(params.message);
    return (user as User)(params.message) as never;
  };

  async function first() {
    const client = new ClientV1(info, { capabilities });
    if (user) client.setRequestHandler(ElicitRequestSchema, onQuestion);
    const transport = new TransportV1(address, { requestInit: { headers } });
    await client.connect(transport);
    return { client, transport };
  }
  async function second() {
    const mode = which === 'version 2' ? 'auto' : 'legacy';
    const client = new Client(info, { capabilities, versionNegotiation: { mode } });
    if (user) client.setRequestHandler('elicitation/create', onQuestion);
    const transport = new StreamableHTTPClientTransport(address, { requestInit: { headers } });
    await client.connect(transport);
    return { client, transport };
  }
  const { client, transport } = await (which === 'version 1' ? first() : second());

  /** The JSON of the first text block. `isError` must be set exactly where that holds an error. */
  async function call(name: string, args: Record<string, unknown> = {}) {
    const { content, isError } = await client.callTool({ name, arguments: args });
    const body = JSON.parse((content as [{ text: string }])[0].text);
    if (Boolean(isError) !== 'error' in body) throw new Error(`${name} has isError ${isError}.`);
    return body;
  }
  return { client, transport, questions, call };
}
