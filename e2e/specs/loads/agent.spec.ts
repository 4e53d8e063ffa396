import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { test } from '../../kit/test.ts';

test("an agent's load comes through the built MCP server, and appears on an open board", async ({
  company,
  given,
  request,
  dispatcher: { board },
}) => {
  async function callTool(name: string, args: object) {
    const data = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } };
    const { result } = await (
      await request.post('/mcp', { data, headers: { 'x-api-key': company.key } })
    ).json();
    return JSON.parse(result.content[0].text);
  }
  const load = given.draft(await given.site());
  await board.open(day(1));
  const { confirm_token } = await callTool('validate_load', { load });
  const { number } = await callTool('create_load', { load, confirm_token });
  await expect(board.table).toContainText(number);
});
