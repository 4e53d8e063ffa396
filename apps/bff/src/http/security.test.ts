import { once } from 'node:events';
import { request } from 'node:http';
import { failureOf, startStack } from '@testing/stack';
import { createClient } from '@ullage/contract/client';
import { afterAll, expect, test } from 'vitest';
import { LARGE_BODIES } from './large-bodies.ts';
import { FAILURES } from './password-throttle.ts';

const stack = await startStack({ ULLAGE_TRUSTED_PROXIES: '127.0.0.1' });
afterAll(stack.stop);
const { admin, keys } = await stack.organization();
const anyone = createClient({ url: stack.url });
const account = { email: 'dana@example.com', password: 'gravel lantern orchard nine' };
const { token } = await admin.invitePerson({ name: 'Dana', email: account.email, role: 'admin' });
const weak = await failureOf(anyone.acceptInvitation({ token, password: 'password1234' }));
await anyone.acceptInvitation({ token, password: account.password });

const post = (url, body, headers) => fetch(url, { method: 'POST', body: JSON.stringify(body), headers });
const cookieOf = async (reply) => (await reply).headers.get('set-cookie').split(';')[0];

test('a common password is refused, and the link still works', () => {
  expect(weak).toMatchObject({ kind: 'VALIDATION', field: 'password' });
});

test('behind HTTPS, the cookie is for this host alone and every answer asks for HTTPS', async () => {
  const url = await stack.anotherBff({ ULLAGE_PUBLIC_URL: 'https://dispatch.example.com' });
  const reply = await post(`${url}/api/sign-in`, account);
  expect(reply.headers.get('set-cookie')).toMatch(
    /^__Host-ullage_session=.*Path=\/;.*HttpOnly; Secure; SameSite=Lax$/,
  );
  expect((await fetch(`${url}/api/session`, { headers: { cookie: await cookieOf(reply) } })).status).toBe(
    200,
  );
  for (const { headers } of [reply, await fetch(url)]) {
    expect(headers.get('strict-transport-security')).toContain('max-age=31536000');
    expect(headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
    expect(headers.get('content-security-policy')).not.toContain('unsafe');
  }
});

test("another site's page cannot write with the cookie, and signing in again ends the old one", async () => {
  const cookie = await cookieOf(post(`${stack.url}/api/sign-in`, account));
  const statusFrom = async (from) =>
    (await post(`${stack.url}/api/sites`, { name: 'Oak' }, { cookie, ...from })).status;
  expect(await statusFrom({ origin: 'https://other.example.com' })).toBe(403);
  expect(await statusFrom({ 'sec-fetch-site': 'same-site' })).toBe(403);
  expect(await statusFrom({ origin: stack.url })).toBe(201);
  await post(`${stack.url}/api/sign-in`, account, { cookie });
  expect(await statusFrom({ origin: stack.url })).toBe(401);
});

test("on loopback, another site's host name is refused", async () => {
  const [reply] = await once(
    request(`${stack.url}/api/health`, { headers: { host: 'other.example.com' } }).end(),
    'response',
  );
  expect(reply.resume().statusCode).toBe(403);
});

test('guesses at a password are stopped, even sent at once, and its owner still signs in elsewhere', async () => {
  const signIn = async (password, from) =>
    (await post(`${stack.url}/api/sign-in`, { ...account, password }, { 'x-forwarded-for': from })).status;
  const guesses = await Promise.all(
    Array.from({ length: 20 }, (_, guess) => signIn(`guess ${guess}`, '127.0.0.2')),
  );
  expect(guesses.filter((status) => status === 401).length).toBeLessThanOrEqual(
    FAILURES.accountAtAddress + 1,
  );
  expect(await signIn(account.password, '127.0.0.2')).toBe(429);
  expect(await signIn(account.password, '127.0.0.3')).toBe(200);
});

test("large bodies wait unread in their organization's line, and a stranger's is never read", async () => {
  const begin = (key) => {
    const headers = { 'x-api-key': key, 'content-length': 2 ** 21 };
    const upload = request(`${stack.url}/api/loads/bulk/validate`, { method: 'POST', headers });
    upload.on('error', () => {}).write('{');
    return upload;
  };
  const statusOf = async (upload) => (await once(upload, 'response'))[0].statusCode;
  const stranger = begin('ull_unknown');
  expect(await statusOf(stranger)).toBe(401);

  const { eachOrganization, waiting } = LARGE_BODIES;
  const stalled = Array.from({ length: eachOrganization + waiting + 1 }, () => begin(keys.admin));
  expect(await Promise.any(stalled.map(statusOf))).toBe(503);
  const finish = (key) => statusOf(begin(key).end('}'.padStart(2 ** 21 - 1)));
  expect(await finish((await stack.organization()).keys.admin)).toBe(422);
  for (const upload of [stranger, ...stalled]) upload.destroy();
  await expect.poll(() => finish(keys.admin)).toBe(422);
});
