import { randomUUID } from 'node:crypto';
import { startIssuer } from '@testing/issuer';
import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';
import { TestBrowser } from '../testing/browser.ts';

const issuer = await startIssuer();
const stack = await startStack({ ...issuer.settings, ULLAGE_LOG_LEVEL: 'silent' });
const trusting = await stack.anotherBff({ ULLAGE_OIDC_TRUST_EMAIL: 'true' });
const wrongSecret = await stack.anotherBff({ ULLAGE_OIDC_CLIENT_SECRET: 'wrong' });
issuer.serve(stack.url, trusting, wrongSecret);
afterAll(() => stack.stop().then(issuer.close));
const { admin } = await stack.organization();

const invite = async () =>
  (await admin.invitePerson({ name: 'Dana', email: `${randomUUID()}@example.com`, role: 'dispatcher' }))
    .person;

/** Goes on from an address to the console. Answers what the console is told, and who is then signed in. */
async function arrive(from, form = {}, browser = new TestBrowser()) {
  const { searchParams } = await browser.follow(from, form, '/signed-in');
  const { actor } = await (await browser.send(`${stack.url}/api/session`)).json();
  return { ...Object.fromEntries(searchParams), as: actor?.id };
}
const signIn = (account, url = stack.url) => arrive(`${url}/api/sso?next=/loads/new`, { account });
const refused = (failed) => ({ next: '/loads/new', failed, as: undefined });

function accountWith(claims) {
  const account = randomUUID();
  issuer.accounts.set(account, claims);
  return account;
}

test('an invited person gets in without a password, and the browser gets only a cookie that scripts cannot read', async () => {
  const { id, email } = await invite();
  const browser = new TestBrowser();
  const account = email.toUpperCase();
  const reply = await browser.send(
    await browser.follow(`${stack.url}/api/sso`, { account }, '/api/sso/callback'),
  );
  expect(reply.headers.get('location')).toBe('/signed-in?next=%2F');
  expect(reply.headers.getSetCookie()).toEqual([
    expect.stringMatching(/^ullage_session_attempt_[\w-]+=;/),
    expect.stringMatching(/^ullage_session=[\w-]{43}; Max-Age=86400;.*HttpOnly; SameSite=Lax$/),
  ]);
  const session = await (await browser.send(`${stack.url}/api/session`)).json();
  expect(session).toMatchObject({ actor: { id }, role: 'dispatcher' });
  expect((await admin.listPeople({ q: email })).items).toMatchObject([{ has_single_sign_on: true }]);
});

test('nobody gets in who was not invited, or who is disabled', async () => {
  expect(await signIn('stranger@example.com')).toEqual(refused('forbidden'));
  const { id, email } = await invite();
  expect(await signIn(email)).toEqual({ next: '/loads/new', as: id });
  await admin.updatePerson({ id, disabled: true });
  expect(await signIn(email)).toEqual(refused('forbidden'));
});

test("an address counts only if it is verified, or if the issuer's silence is trusted", async () => {
  const { id, email } = await invite();
  expect(await signIn(accountWith({ email }))).toEqual(refused('forbidden'));
  expect(await signIn(accountWith({ email, email_verified: false }), trusting)).toEqual(refused('forbidden'));
  expect(await signIn(accountWith({ email }), trusting)).toMatchObject({ as: id });
});

test('a person stays with their first account when addresses change hands, until an admin resets them', async () => {
  const { id, email } = await invite();
  await signIn(email);
  issuer.accounts.set(email, { email: 'married-name@example.com', email_verified: true });
  const successor = accountWith({ email, email_verified: true });
  expect(await signIn(email)).toMatchObject({ as: id });
  expect(await signIn(successor)).toEqual(refused('forbidden'));
  await admin.resetPassword({ id });
  expect(await signIn(successor)).toMatchObject({ as: id });
});

test('the way back works once, and only in the browser that set out', async () => {
  const { id, email } = await invite();
  const [browser, copy] = [new TestBrowser(), new TestBrowser()];
  const back = await browser.follow(`${stack.url}/api/sso`, { account: email }, '/api/sso/callback');
  for (const [name, value] of browser.cookies) copy.cookies.set(name, value);
  const unfinished = { next: '/', failed: 'unauthenticated', as: undefined };
  expect(await arrive(back)).toEqual(unfinished);
  expect(await arrive(back, {}, browser)).toMatchObject({ as: id });
  expect(await arrive(back, {}, copy)).toEqual(unfinished);
});

test('the console is told of a cancelled sign-in, a wrong secret, and an issuer that is away', async () => {
  expect(await arrive(`${stack.url}/api/sso?next=/loads/new`, { cancel: '1' })).toEqual(
    refused('unauthenticated'),
  );
  const { id, email } = await invite();
  expect(await signIn(email, wrongSecret)).toEqual(refused('invalid_configuration'));

  const late = await startIssuer();
  const url = await stack.anotherBff(late.settings);
  expect(await signIn(email, url)).toEqual(refused('dependency_failure'));
  late.serve(url);
  expect(await signIn(email, url)).toMatchObject({ as: id });
  late.close();
});

test.each([
  ['ULLAGE_OIDC_ISSUER', 'http://id.example.com'],
  ['ULLAGE_OIDC_ISSUER', 'id.example.com'],
  ['ULLAGE_OIDC_ISSUER', `${issuer.url}/.well-known/openid-configuration`],
  ['ULLAGE_OIDC_CLIENT_ID', ''],
  ['ULLAGE_OIDC_TRUST_EMAIL', 'perhaps'],
])('a wrong %s stops the start, by its name (%#)', async (name, value) => {
  await expect(stack.anotherBff({ [name]: value })).rejects.toThrow(`${name} must be`);
});
