import type { CallToolResult } from '@modelcontextprotocol/server';
import type { RunResult } from '@ullage/contract/runs';
import { jsonOf, type Reply } from '../backend-link.ts';

const [SPACE, QUOTE, BACKSLASH] = [0x20, 0x22, 0x5c];

/** A failed run's body is its result. It gets an `error` too, so that every failure can be read one way. */
function textOf(reply: Reply): Buffer | string {
  const body = reply.status >= 400 ? jsonOf<Partial<RunResult>>(reply) : undefined;
  if (!body?.execution) return reply.body.length > 0 ? reply.body : '{}';
  const { error, request_id } = body.execution;
  return JSON.stringify({ error: { kind: 'SERVICE', ...error, request_id }, ...body });
}

export const toolResult = (reply: Reply): CallToolResult => ({
  content: [{ type: 'text', text: textOf(reply).toString() }],
  isError: reply.status >= 400,
});

/** Escapes JSON as it stands, in under half the time of decoding it, stringifying it and encoding it again. */
function escaped(json: Buffer): Buffer {
  const bytes = Buffer.allocUnsafe(json.length * 2);
  let length = 0;
  for (let index = 0; index < json.length; index++) {
    const byte = json[index] as number;
    if (byte === QUOTE || byte === BACKSLASH) bytes[length++] = BACKSLASH;
    // In JSON, a control character can only be spacing.
    bytes[length++] = Math.max(byte, SPACE);
  }
  return bytes.subarray(0, length);
}

/** The JSON-RPC message that holds `toolResult(reply)`, with `more` in the result. */
export function toolMessage(id: unknown, reply: Reply, more: object): Buffer {
  const text = textOf(reply);
  const result = { ...more, isError: reply.status >= 400, content: [{ type: 'text', text: '' }] };
  const frame = JSON.stringify({ jsonrpc: '2.0', id, result });
  const gap = frame.lastIndexOf('"');
  const [before, after] = [Buffer.from(frame.slice(0, gap)), Buffer.from(frame.slice(gap))];
  return Buffer.concat([before, escaped(typeof text === 'string' ? Buffer.from(text) : text), after]);
}
