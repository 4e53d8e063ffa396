import { createHmac } from 'node:crypto';
import { playOutside } from '@testing/outside';
import { expect, test } from 'vitest';
import { answers, cuts, hangs } from '../demo/scripted-server.ts';
import { newSecret, sendWebhook } from './webhook.ts';

const secret = newSecret();
const message = { id: 'msg_1', body: '{"site":"Café Olé"}' };
const send = (url, options) =>
  sendWebhook({ url, secret }, message, { seconds: 30, allowPrivate: true, ...options });

test('a message is signed over its id, its time and its body', async () => {
  const { url, received } = await playOutside(answers(204));
  expect(await send(url)).toEqual({});
  const [{ headers, body }] = received;
  const signature = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'))
    .update(`msg_1.${headers['webhook-timestamp']}.${body}`)
    .digest('base64');
  expect(body).toBe(message.body);
  expect(headers).toMatchObject({ 'webhook-id': 'msg_1', 'webhook-signature': `v1,${signature}` });
  expect(headers['webhook-timestamp']).toMatch(/^\d{10}$/);
});

test.each([
  ['cuts the connection', cuts, 'uncertain_effect', undefined],
  ['answers 500', answers(500), 'uncertain_effect', undefined],
  ['answers 504', answers(504), 'uncertain_effect', undefined],
  ['answers 503', answers(503), 'dependency_failure', true],
  ['answers 429', answers(429), 'dependency_failure', true],
  ['answers 401', answers(401), 'invalid_configuration', undefined],
  ['redirects', answers(307, {}, { location: '/elsewhere' }), 'invalid_configuration', undefined],
])('a receiver that %s', async (_, move, code, again) => {
  const { url, received } = await playOutside(move);
  const attempt = await send(url);
  expect([attempt.failure.body.code, attempt.again]).toEqual([code, again]);
  expect(received).toHaveLength(1);
});

test('a receiver that takes the message and never answers leaves its fate uncertain', async () => {
  const { url } = await playOutside(hangs);
  expect((await send(url, { seconds: 1 })).failure.body.code).toBe('uncertain_effect');
});

test('a message surely did not arrive if the connection, or its TLS handshake, failed', async () => {
  const { url, received } = await playOutside(answers(200));
  expect(await send(url.replace('http:', 'https:'))).toMatchObject({ again: true });
  expect(received).toEqual([]);
  const closed = await playOutside();
  await closed.close();
  expect(await send(closed.url)).toMatchObject({ again: true });
});

test.each(['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
  'loopback, written as %s, is not reached unless the operator allows it',
  async (host) => {
    const { url, received } = await playOutside(answers(200));
    const { failure } = await send(url.replace('127.0.0.1', host), { allowPrivate: false });
    expect(failure.body.code).toBe('invalid_configuration');
    expect(received).toEqual([]);
  },
);
