import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request as send } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { createCompany } from '../kit/company.ts';
import { startStack } from '../kit/stack.ts';

/** No stable release has the scenarios of revision 2026-07-28 yet. */
const SUITE = '@modelcontextprotocol/conformance@0.2.0-alpha.12';

/** The scenarios that need none of the suite's own tools, prompts or resources. */
const ofBoth = [
  'tools-list',
  'resources-list',
  'prompts-list',
  'completion-complete',
  'server-sse-multiple-streams',
  'dns-rebinding-protection',
];
const scenarios = {
  '2025-11-25': [...ofBoth, 'server-initialize', 'ping', 'logging-set-level'],
  '2026-07-28': [
    ...ofBoth,
    'server-stateless',
    'http-header-validation',
    'caching',
    'sep-2164-resource-not-found',
  ],
};

// Only the suite runs on the other Node. Ullage stays on this one, for which its SQLite driver was built.
const PATH = [process.env.NODE_22_BIN, process.env.PATH].filter(Boolean).join(delimiter);
const env = { ...process.env, PATH };
if (Number.parseInt(execFileSync('node', ['-p', 'process.versions.node'], { env }).toString(), 10) < 22) {
  console.error('The conformance suite needs Node 22 or later. Set NODE_22_BIN to the bin folder of one.');
  process.exit(1);
}

const stack = await startStack();
const { key } = await createCompany(stack);

// The suite cannot send a credential, so this adds one and changes nothing else.
const relay = createServer((request, response) => {
  const options = { method: request.method, headers: { ...request.headers, 'x-api-key': key } };
  const onward = send(stack.bff.url + request.url, options, (reply) =>
    reply.pipe(response.writeHead(reply.statusCode as number, reply.headers)),
  );
  request.pipe(onward).on('error', () => response.destroy());
});
await once(relay.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${(relay.address() as AddressInfo).port}/mcp`;
const excused = join(import.meta.dirname, 'needs-fixtures.yml');

const outcomes: { revision: string; scenario: string; passed: boolean }[] = [];
for (const [revision, names] of Object.entries(scenarios)) {
  for (const scenario of names) {
    const options = [
      '--url',
      url,
      '--spec-version',
      revision,
      '--scenario',
      scenario,
      '--expected-failures',
      excused,
    ];
    const [code] = await once(
      spawn('npx', ['-y', SUITE, 'server', ...options], { env, stdio: 'inherit' }),
      'exit',
    );
    outcomes.push({ revision, scenario, passed: code === 0 });
  }
}
relay.close().closeAllConnections();
await stack.close();
console.table(outcomes);
process.exitCode = outcomes.every(({ passed }) => passed) ? 0 : 1;
