import { expect, test } from 'vitest';
import { readEmail } from './email.ts';
import { outcomeOf, read } from './fixtures/reading.ts';

const email = (...rows) =>
  readEmail(
    Buffer.from(
      [
        'From: Fleet <fleet@example.com>',
        'Date: Thu, 3 Jun 2027 16:00:00 -0500',
        'Message-ID: <1@example.com>',
        ...rows,
      ].join('\r\n'),
    ),
  );

test('an e-mail gives its sender and Message-ID, and tomorrow counts from its date', async () => {
  const message = await email('Subject: County Transit Yard', '', 'Please send 7000 diesel tomorrow.');
  expect(message).toMatchObject({ sender: 'fleet@example.com', message_id: '<1@example.com>' });
  expect(outcomeOf(read(message))).toEqual(['0330/1 7000 2027-06-04']);
});

test('encoded HTML is read as text, without its quoted reply', async () => {
  const message = await email(
    'Content-Type: text/html; charset=iso-8859-1',
    'Content-Transfer-Encoding: quoted-printable',
    '',
    '<p>Caf=E9 Ol=E9 needs <b>50=',
    '00</b> regular Friday</p><blockquote>Harbor 9000 diesel today</blockquote>',
  );
  expect(outcomeOf(read(message))).toEqual(['0215/1 5000 2027-06-04']);
});

test('an attachment, which is not read, sends the order to review', async () => {
  const message = await email(
    'Content-Type: multipart/mixed; boundary=part',
    '',
    '--part',
    '',
    'County Transit Yard 7000 tomorrow',
    '--part',
    'Content-Type: application/pdf',
    'Content-Disposition: attachment; filename=order.pdf',
    '',
    '%PDF',
    '--part--',
  );
  expect(outcomeOf(read(message))).toContain('order: no_supported_answer');
});

const order = 'County Transit Yard 7000 tomorrow';
const banner = `CAUTION: This email originated from outside of the organization. Do not click links or open
attachments unless you recognize the sender and know the content is safe.`;
const parts = (kind, ...bodies) => [
  `Content-Type: multipart/${kind}; boundary=part`,
  '',
  ...bodies.map(([type, body]) => `--part\nContent-Type: ${type}\n\n${body}`),
  '--part--',
];

test.each([
  ['a digital signature', parts('signed', ['text/plain', order], ['application/pkcs7-signature', 'AAAA'])],
  ['a visiting card', parts('mixed', ['text/plain', order], ['text/vcard', 'BEGIN:VCARD'])],
  ['a blank plain part', parts('alternative', ['text/plain', ' '], ['text/html', `<p>${order}</p>`])],
  ["a mail server's banner", ['', banner, '', order]],
])('%s does not send an order to review', async (_, rows) => {
  expect(outcomeOf(read(await email(...rows)))).toEqual(['0330/1 7000 2027-06-04']);
});

test('a file that is no e-mail gives no message', async () => {
  await expect(readEmail(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1]))).rejects.toThrow('not an e-mail');
});
