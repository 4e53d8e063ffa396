import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { newCarrier } from '@testing/company';
import { startIssuer } from '@testing/issuer';
import { failureOf, startStack } from '@testing/stack';
import { createClient } from '@ullage/contract/client';
import { SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { TestBrowser } from '../testing/browser.ts';

const issuer = await startIssuer();
const stack = await startStack({ ...issuer.settings, ULLAGE_LOG_LEVEL: 'silent' });
issuer.serve(stack.url);
afterAll(() => stack.stop().then(issuer.close));
const { admin, keys, draft } = await newCarrier(stack);

const invite = async (role = 'dispatcher') =>
  (await admin.invitePerson({ name: 'Dana', email: `${randomUUID()}@example.com`, role })).person;
const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;
const claimsFor = (email) => ({
  iss: issuer.url,
  aud: stack.url,
  sub: email,
  exp: inSeconds(600),
  email,
  email_verified: true,
});

/** A token as the issuer would make it, but for the changes. */
const tokenFor = ({ email }, changes = {}, key = issuer.key, alg = 'RS256') =>
  new SignJWT({ ...claimsFor(email), jti: randomUUID(), ...changes }).setProtectedHeader({ alg }).sign(key);
const holding = (token, url = stack.url) =>
  createClient({ url, headers: { authorization: `Bearer ${token}` } });

test.each([
  ['version 1', ClientV1, TransportV1],
  ['version 2', Client, StreamableHTTPClientTransport],
])(
  'a client of %s that has only our address finds the issuer, and acts as its user',
  async (_, Agent, Transport) => {
    const { id, email } = await invite();
    const kept = {};
    const redirectUrl = `${issuer.url}/agent`;
    const authProvider = {
      redirectUrl,
      clientMetadata: { redirect_uris: [redirectUrl], token_endpoint_auth_method: 'none' },
      async redirectToAuthorization(address) {
        kept.back = (await new TestBrowser().follow(address, { account: email }, '/agent')).searchParams;
      },
    };
    for (const name of ['clientInformation', 'tokens', 'codeVerifier', 'discoveryState']) {
      authProvider[name] = () => kept[name];
      authProvider[`save${name[0].toUpperCase()}${name.slice(1)}`] = (value) =>
        Object.assign(kept, { [name]: value });
    }
    const transport = () => new Transport(new URL('/mcp', stack.url), { authProvider });
    const [first, agent] = [transport(), new Agent({ name: 'test', version: '1' })];
    await expect(new Agent({ name: 'test', version: '1' }).connect(first)).rejects.toThrow(
      new UnauthorizedError().message,
    );
    await first.finishAuth(kept.back.get('code'), kept.back.get('iss'));
    await agent.connect(transport());

    const call = async (name, args) =>
      JSON.parse((await agent.callTool({ name, arguments: args })).content[0].text);
    const load = draft();
    const { confirm_token } = await call('validate_load', { load });
    const created = await call('create_load', { load, confirm_token, acknowledge_warnings: true });
    const history = await holding(kept.tokens.access_token).listLoadHistory({ id: created.id });
    expect(history.items).toMatchObject([{ actor: { id, kind: 'person' }, via: 'mcp' }]);
  },
);

test.each(['/api', '/mcp'])('a 401 at %s leads to metadata that names the issuer', async (path) => {
  const behindProxy = await stack.anotherBff({ ULLAGE_PUBLIC_URL: 'https://dispatch.example.com' });
  const challenge = async (headers) =>
    (await fetch(behindProxy + path.replace('/api', '/api/loads'), { headers })).headers.get(
      'www-authenticate',
    );
  const metadata = `/.well-known/oauth-protected-resource${path}`;
  const pointer = `resource_metadata="https://dispatch.example.com${metadata}"`;
  expect(await challenge({})).toBe(`Bearer ${pointer}`);
  expect(await challenge({ authorization: 'Bearer a.b.c' })).toBe(`Bearer error="invalid_token", ${pointer}`);
  expect(await (await fetch(behindProxy + metadata)).json()).toMatchObject({
    resource: `https://dispatch.example.com${path}`,
    authorization_servers: [issuer.url],
  });
});

const otherKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
test.each([
  ['another issuer', (person) => tokenFor(person, { iss: 'https://id.example.com' })],
  ['another audience', (person) => tokenFor(person, { aud: 'https://payroll.example.com' })],
  ["an ID token's audience", (person) => tokenFor(person, { aud: issuer.settings.ULLAGE_OIDC_CLIENT_ID })],
  ['an expiry just past', (person) => tokenFor(person, { exp: inSeconds(-1) })],
  ['no expiry', (person) => tokenFor(person, { exp: undefined })],
  ['no subject', (person) => tokenFor(person, { sub: undefined })],
  ['a start still to come', (person) => tokenFor(person, { nbf: inSeconds(300) })],
  ["another key's signature", (person) => tokenFor(person, {}, otherKey)],
  [
    'a shared secret',
    (person) => tokenFor(person, {}, Buffer.from(issuer.settings.ULLAGE_OIDC_CLIENT_SECRET), 'HS256'),
  ],
  ['no signature', ({ email }) => new UnsecuredJWT(claimsFor(email)).encode()],
])('a token with %s is refused', async (_, make) => {
  const failure = await failureOf(holding(await make(await invite())).getSession({}));
  expect(failure).toMatchObject({ status: 401, kind: 'AUTH_REQUIRED' });
});

test('a token that was accepted stops at its expiry, though a newer one lives', async () => {
  const person = await invite();
  const [short, long] = [
    holding(await tokenFor(person, { exp: inSeconds(20) })),
    holding(await tokenFor(person)),
  ];
  await long.getSession({});
  await short.getSession({});
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 20_000 });
  onTestFinished(() => vi.useRealTimers());
  expect((await failureOf(short.getSession({}))).kind).toBe('AUTH_REQUIRED');
  expect((await long.getSession({})).actor.id).toBe(person.id);
});

test('a token has the role of the invited person, and ends at once with them', async () => {
  const stranger = holding(await tokenFor({ email: 'stranger@example.com' }));
  expect(await failureOf(stranger.getSession({}))).toMatchObject({ status: 403, kind: 'FORBIDDEN' });
  const person = await invite('viewer');
  const client = holding(await tokenFor(person));
  expect((await client.getSession({})).role).toBe('viewer');
  expect((await failureOf(client.validateLoad({ load: draft() }))).kind).toBe('FORBIDDEN');
  await admin.updatePerson({ id: person.id, disabled: true });
  expect((await failureOf(client.getSession({}))).kind).toBe('AUTH_REQUIRED');
  expect((await failureOf(holding(await tokenFor(person)).getSession({}))).kind).toBe('FORBIDDEN');
});

test("a confirm token outlives a renewal, and is no other program's or person's", async () => {
  const [person, load] = [await invite(), draft({ days: 30 })];
  const { confirm_token } = await holding(await tokenFor(person, { client_id: 'a' })).validateLoad({ load });
  const create = async (...token) => holding(await tokenFor(...token)).createLoad({ load, confirm_token });
  expect((await failureOf(create(person, { client_id: 'b' }))).kind).toBe('TOKEN_EXPIRED');
  expect((await failureOf(create(await invite(), { client_id: 'a' }))).kind).toBe('TOKEN_EXPIRED');
  expect(await create(person, { client_id: 'a', email: undefined })).toMatchObject({ status: 'planned' });
});

test('the audience can be set, keys still work, and a token with a key is ambiguous', async () => {
  const [person, url] = [await invite(), await stack.anotherBff({ ULLAGE_OIDC_AUDIENCE: 'api://ullage' })];
  const token = await tokenFor(person, { aud: ['account', 'api://ullage'] });
  expect((await holding(token, url).getSession({})).actor.id).toBe(person.id);
  expect((await failureOf(holding(await tokenFor(person, { aud: url }), url).getSession({}))).status).toBe(
    401,
  );
  expect((await holding(keys.viewer, url).getSession({})).role).toBe('viewer');
  const both = createClient({ url, headers: { authorization: `Bearer ${token}`, 'x-api-key': keys.viewer } });
  expect((await failureOf(both.getSession({}))).kind).toBe('AUTH_AMBIGUOUS');
});

test("an issuer whose keys cannot be read is a failure to retry, and not the token's", async () => {
  const leaving = await startIssuer();
  const url = await stack.anotherBff(leaving.settings);
  leaving.serve(url);
  await new TestBrowser().send(`${url}/api/sso`);
  leaving.close();
  const token = await tokenFor(await invite(), { iss: leaving.url, aud: url }, leaving.key);
  expect(await failureOf(holding(token, url).getSession({}))).toMatchObject({
    code: 'dependency_failure',
    location: 'issuer',
    retryable: true,
  });
});
