import { refusal } from '@ullage/contract/errors';
import type { OrderMessage } from '@ullage/contract/runs';
import { convert } from 'html-to-text';
import PostalMime from 'postal-mime';

const asText = (html: string) =>
  convert(html, {
    wordwrap: false,
    limits: { maxDepth: 100, ellipsis: '[unreadable]' },
    selectors: [
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'img', format: 'skip' },
      { selector: 'table', format: 'dataTable' },
    ],
  });

/** Logos, visiting cards and digital signatures come with every message of some senders. */
const STATIONERY = /^image\/|^text\/(x-)?vcard$|^application\/(x-)?(pkcs7|pgp)-signature$/;

/** The message in an .eml file, with its subject as the first line. Undefined where the e-mail has no text. */
export async function readEmail(file: Uint8Array): Promise<OrderMessage | undefined> {
  const email = await PostalMime.parse(file).catch(() => undefined);
  if (!email || !(email.from || email.subject)) {
    throw refusal('VALIDATION', 'This file is not an e-mail.', {
      field: 'file',
      hint: 'Save the message as an .eml file, or paste its text.',
    });
  }
  const files = email.attachments.filter(({ mimeType }) => !STATIONERY.test(mimeType));
  const text = [
    email.subject && `Subject: ${email.subject}`,
    email.text?.trim() || asText(email.html ?? '').trim(),
    // An attachment is not read and might change the order, so the message says that there is one.
    ...files.map(({ filename }) => `Attached: ${filename ?? 'a file'}`),
  ]
    .filter(Boolean)
    .join('\n\n');
  if (!text) return undefined;
  const sent = new Date(email.date ?? '');
  return {
    text,
    sender: email.from?.address,
    // "Tomorrow" counts from when it was written, not from when the file was dropped.
    received_at: Number.isNaN(sent.getTime()) ? undefined : sent.toISOString(),
    message_id: email.messageId,
  };
}
