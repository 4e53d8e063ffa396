import { randomUUID } from 'node:crypto';
import { clientFor, failureOf, startStack } from '@testing/stack';
import { createClient } from '@ullage/contract/client';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const password = 'a long enough password';
const signedOut = { kind: 'AUTH_REQUIRED', status: 401 };
const anyone = createClient({ url: stack.url });

/** A browser that has signed in by posting this. */
async function browser(path, body) {
  const reply = await fetch(`${stack.url}/api/${path}`, { method: 'POST', body: JSON.stringify(body) });
  expect(reply.status).toBe(200);
  const headers = { cookie: reply.headers.get('set-cookie').split(';')[0] };
  return { headers, api: createClient({ url: stack.url, headers }) };
}

const invite = (admin, role) =>
  admin.invitePerson({ name: 'Dana', email: `${randomUUID()}@example.com`, role });

async function hire(admin, role) {
  const { person, token } = await invite(admin, role);
  return { ...person, ...(await browser('welcome', { token, password })) };
}

/** Opens the event stream. `ended` resolves once the server has closed it. */
async function listen(headers) {
  const reply = await fetch(`${stack.url}/api/events`, { headers });
  expect(reply.status).toBe(200);
  return { ended: reply.text() };
}

test('an invitation works once, for choosing a password and for nothing else', async () => {
  const { admin, keys } = await stack.organization();
  const { person, token } = await invite(admin, 'dispatcher');
  expect(await failureOf(clientFor(stack.url, token).getSession({}))).toMatchObject(signedOut);
  expect(await failureOf(anyone.acceptInvitation({ token: keys.admin, password }))).toMatchObject(signedOut);
  expect(await failureOf(anyone.acceptInvitation({ token, password: 'short' }))).toMatchObject({
    field: 'password',
  });

  const tries = await Promise.allSettled([1, 2].map(() => anyone.acceptInvitation({ token, password })));
  expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await anyone.signIn({ email: person.email, password })).toMatchObject({ role: 'dispatcher' });
  expect((await admin.listPeople({ q: 'DANA' })).items).toEqual([
    { ...person, has_password: true, version: 2 },
  ]);
  expect(
    await failureOf(admin.invitePerson({ name: 'Twin', email: person.email, role: 'viewer' })),
  ).toMatchObject({
    kind: 'VALIDATION',
    field: 'email',
  });
});

test('an invitation lapses', async () => {
  const { person, token } = await invite((await stack.organization()).admin, 'viewer');
  const { db } = stack.backend.store;
  await db
    .updateTable('credentials')
    .set({ expires_at: Date.now() })
    .where('actor_id', '=', person.id)
    .execute();
  expect(await failureOf(anyone.acceptInvitation({ token, password }))).toMatchObject(signedOut);
});

test('a new role holds from the next call, and a change to an old version is refused', async () => {
  const { admin } = await stack.organization();
  const { id, api } = await hire(admin, 'supervisor');
  await api.listAcknowledgedWarnings({});
  const current = await admin.updatePerson({ id, role: 'viewer', version: 2 });
  expect(await failureOf(api.listAcknowledgedWarnings({}))).toMatchObject({ kind: 'FORBIDDEN' });
  expect(await failureOf(admin.updatePerson({ id, role: 'admin', version: 2 }))).toMatchObject({
    kind: 'STALE_VERSION',
    extra: { current },
  });
});

test('a disabled person loses calls and event streams at once, and must sign in afresh once enabled', async () => {
  const { admin } = await stack.organization();
  const { id, email, api, headers } = await hire(admin, 'dispatcher');
  const { ended } = await listen(headers);
  await admin.updatePerson({ id, disabled: true });
  await admin.createSite({ name: 'Secret' });

  expect(await ended).not.toContain('records');
  expect(await failureOf(anyone.signIn({ email, password }))).toMatchObject(signedOut);
  expect(await failureOf(admin.resetPassword({ id }))).toMatchObject({ kind: 'VALIDATION' });
  await admin.updatePerson({ id, disabled: false });
  expect(await failureOf(api.getSession({}))).toMatchObject(signedOut);
  await anyone.signIn({ email, password });
});

test('a reset ends the password, the sign-ins and any earlier link', async () => {
  const { admin } = await stack.organization();
  const { id, email, api } = await hire(admin, 'dispatcher');
  const [first, second] = [await admin.resetPassword({ id }), await admin.resetPassword({ id })];
  for (const call of [
    () => api.getSession({}),
    () => anyone.signIn({ email, password }),
    () => anyone.acceptInvitation({ token: first.token, password }),
  ])
    expect(await failureOf(call())).toMatchObject(signedOut);
  await anyone.acceptInvitation({ token: second.token, password });
});

test('changing your own password needs the current one, and ends your other sign-ins', async () => {
  const { email, api } = await hire((await stack.organization()).admin, 'viewer');
  const elsewhere = await browser('sign-in', { email, password });
  const next = 'another long password';
  expect(await failureOf(api.changePassword({ current_password: 'wrong', password: next }))).toMatchObject({
    kind: 'VALIDATION',
    field: 'current_password',
  });
  await api.changePassword({ current_password: password, password: next });
  await api.getSession({});
  expect(await failureOf(elsewhere.api.getSession({}))).toMatchObject(signedOut);
  await anyone.signIn({ email, password: next });
});

test('the last admin who can sign in cannot be demoted, disabled or reset, even in a race', async () => {
  const { admin } = await stack.organization();
  const { id, api } = await hire(admin, 'admin');
  await invite(admin, 'admin');
  expect(await failureOf(api.updatePerson({ id, role: 'viewer' }))).toMatchObject({ field: 'role' });
  expect(await failureOf(api.updatePerson({ id, disabled: true }))).toMatchObject({ field: 'disabled' });
  expect(await failureOf(api.resetPassword({ id }))).toMatchObject({ kind: 'VALIDATION' });
  expect(await api.getSession({})).toMatchObject({ role: 'admin' });

  const both = [id, (await hire(admin, 'admin')).id];
  const tries = await Promise.allSettled(both.map((id) => admin.updatePerson({ id, role: 'viewer' })));
  expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('a key is shown once, and revoking it ends its calls and its event stream', async () => {
  const { admin } = await stack.organization();
  const { key, ...listed } = await admin.createKey({ name: 'Billing', role: 'viewer' });
  expect((await admin.listKeys({ q: 'billing' })).items).toEqual([listed]);
  const { ended } = await listen({ 'x-api-key': key });
  expect(await admin.revokeKey({ id: listed.id })).toMatchObject({ revoked: true });

  await ended;
  expect(await failureOf(clientFor(stack.url, key).getSession({}))).toMatchObject(signedOut);
  expect(await failureOf(admin.updatePerson({ id: listed.id, disabled: false }))).toMatchObject({
    status: 404,
  });
});

test('keys come a page at a time', async () => {
  const { admin } = await stack.organization();
  const first = await admin.listKeys({ limit: 3 });
  const rest = await admin.listKeys({ limit: 3, cursor: first.next_cursor });
  expect(new Set([...first.items, ...rest.items].map(({ role }) => role)).size).toBe(4);
  expect(rest.next_cursor).toBeNull();
});
