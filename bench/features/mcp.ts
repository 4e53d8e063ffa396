import assert from 'node:assert/strict';
import type { Feature } from '../frame/feature.ts';
import { timeEach } from '../frame/figures.ts';
import { Http } from '../frame/http.ts';
import { oneOf } from '../frame/random.ts';

const [MODERN, LEGACY] = ['2026-07-28', '2025-11-25'];
const WARM_UP = 0.25;

type Input = Record<string, unknown>;
type Call = (tool: keyof typeof routes, input: Input) => Promise<Input>;

const routes = {
  look_up: ({ kind, q }: Input) => [`/api/${kind}?q=${q}&limit=20`],
  list_loads: ({ limit }: Input) => [`/api/loads?limit=${limit}`],
  build_context: ({ site }: Input) => [`/api/build-context?site=${site}`],
  list_suggestions: ({ hours, limit }: Input) => [`/api/suggestions?hours=${hours}&limit=${limit}`],
  list_reviews: ({ limit }: Input) => [`/api/reviews?limit=${limit}`],
  submit_order: (body: Input) => ['/api/runs', body],
  preview_change: ({ id, ...body }: Input) => [`/api/loads/${id}/preview`, body],
  execute_change: ({ id, ...body }: Input) => [`/api/loads/${id}/execute`, body],
  validate_load: (body: Input) => ['/api/loads/validate', body],
  create_load: (body: Input) => ['/api/loads', body],
  validate_loads_bulk: (body: Input) => ['/api/loads/bulk/validate', body],
  create_loads_bulk: (body: Input) => ['/api/loads/bulk', body],
};

/** Tool calls through the client that the HTTP calls use, so that the ratio is the server's and not an SDK's. */
function overMcp(url: string, key: string, revision: string, asks = false): Call {
  const headers = { 'x-api-key': key, accept: 'application/json, text/event-stream' };
  const framing = { ...headers, 'mcp-protocol-version': revision, 'mcp-method': 'tools/call' };
  const clients = new Map(
    Object.keys(routes).map((name) => [name, new Http(url, { ...framing, 'mcp-name': name })]),
  );
  const envelope = revision === MODERN && {
    _meta: {
      'io.modelcontextprotocol/protocolVersion': revision,
      'io.modelcontextprotocol/clientInfo': { name: 'bench', version: '1' },
      'io.modelcontextprotocol/clientCapabilities': asks ? { elicitation: {} } : {},
    },
  };
  type Result = { content: [{ text: string }]; isError: boolean; requestState?: string };

  return async (name, input) => {
    async function send(more?: Input): Promise<Result> {
      const params = { name, arguments: input, ...envelope, ...more };
      const message = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
      return (await (clients.get(name) as Http).json<{ result: Result }>('/mcp', message)).result;
    }
    let result = await send();
    const { requestState } = result;
    if (requestState)
      result = await send({ requestState, inputResponses: { confirm: { action: 'accept' } } });
    assert.equal(result.isError, false, result.content[0].text);
    return JSON.parse(result.content[0].text);
  };
}

/** Each tool call beside the same HTTP call. They take turns, so that noise falls on both. */
export const mcp: Feature = async ({ url, key, http, company, nextDraft, random, report }) => {
  const overHttp: Call = (tool, input) => http.json(...(routes[tool](input) as [string, unknown]));
  const ways = { [`MCP ${MODERN}`]: overMcp(url, key, MODERN), [`MCP ${LEGACY}`]: overMcp(url, key, LEGACY) };

  async function compare(work: string, runs: number, run: (call: Call) => Promise<void>, others = ways) {
    const turns = Object.entries({ HTTP: overHttp, ...others }).map(([way, call]) => ({
      way,
      call,
      times: [] as number[],
    }));
    for (let round = -Math.ceil(runs * WARM_UP); round < runs; round++) {
      for (const { call, times } of round % 2 ? turns : turns.toReversed()) {
        const took = await timeEach(1, () => run(call));
        if (round >= 0) times.push(...took);
      }
    }
    const [{ times: plain }, ...tools] = turns as [(typeof turns)[number], ...typeof turns];
    for (const { way, times } of tools) {
      report(`${way}: ${work}`, 'ms', times);
      report(
        `${way}: ${work}, against HTTP`,
        '×',
        times.map((time, round) => time / (plain[round] as number)),
      );
    }
  }

  await compare('look up a site', 400, async (call) => {
    const { code } = oneOf(random, company.sites);
    assert.ok(((await call('look_up', { kind: 'sites', q: code })).items as unknown[]).length > 0);
  });
  for (const [limit, runs] of [
    [10, 400],
    [2000, 20],
  ] as const) {
    await compare(`list ${limit.toLocaleString('en-US')} loads`, runs, async (call) => {
      assert.equal(((await call('list_loads', { limit })).items as unknown[]).length, limit);
    });
  }

  await compare('the build context of a site', 100, async (call) => {
    const { code, id } = oneOf(random, company.sites);
    assert.equal(((await call('build_context', { site: code })).sites as Input[])[0]?.id, id);
  });
  await compare('ten suggestions', 5, async (call) => {
    assert.ok((await call('list_suggestions', { hours: 24, limit: 10 })).items);
  });
  await compare('submit an order', 100, async (call) => {
    const text = `${oneOf(random, company.sites).name} needs 5k NL tomorrow`;
    const { execution } = await call('submit_order', {
      payload: { text, sender: `${random()}@example.com` },
    });
    assert.equal((execution as Input).status, 'completed');
  });
  await compare('read the review queue', 100, async (call) => {
    assert.ok((await call('list_reviews', { limit: 3 })).items);
  });

  const created: unknown[] = [];
  async function createOne(call: Call): Promise<void> {
    const load = nextDraft();
    const { confirm_token } = await call('validate_load', { load });
    const { id, status } = await call('create_load', { load, confirm_token, acknowledge_warnings: true });
    assert.equal(status, 'planned');
    created.push(id);
  }
  await compare('validate and create a load', 200, createOne);
  await compare('preview and hold a load', 100, async (call) => {
    const sent = { id: created.pop(), change: { action: 'transition', to: 'on_hold' } };
    const { confirm_token } = await call('preview_change', sent);
    const held = await call('execute_change', { ...sent, confirm_token, acknowledge_warnings: true });
    assert.equal(held.status, 'on_hold');
  });
  await compare('validate and create a load, asking a user who accepts at once', 100, createOne, {
    [`MCP ${MODERN}`]: overMcp(url, key, MODERN, true),
  });
  await compare('validate and create 500 loads', 5, async (call) => {
    const loads = Array.from({ length: 500 }, nextDraft);
    const { confirm_token } = await call('validate_loads_bulk', { loads });
    assert.equal(
      (await call('create_loads_bulk', { loads, confirm_token, acknowledge_warnings: true })).success_count,
      500,
    );
  });
};
