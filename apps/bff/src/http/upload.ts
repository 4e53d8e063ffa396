import { refusal } from '@ullage/contract/errors';
import { MAX_FILE_BYTES } from '@ullage/contract/imports';
import express, { type RequestHandler } from 'express';
import { BULK_BODY_BYTES, countValues } from '../limits.ts';

/** A form's fields. Its file becomes `file`, under whatever name it came. */
async function fieldsOf(body: Buffer, type: string): Promise<Record<string, string>> {
  const form = await new Response(new Uint8Array(body), { headers: { 'content-type': type } })
    .formData()
    .catch(() => {
      throw refusal('VALIDATION', 'The body is not a valid multipart form.', { status: 400 });
    });
  const fields: [string, string][] = [];
  for (const [name, value] of form) {
    if (typeof value === 'string') fields.push([name, value]);
    else fields.push(['file', Buffer.from(await value.arrayBuffer()).toString('base64')]);
  }
  if (fields.filter(([name]) => name === 'file').length > 1) {
    throw refusal('VALIDATION', 'Send one file at a time.', { field: 'file' });
  }
  return Object.fromEntries(fields);
}

/** Takes JSON, a multipart form, or the file itself as the body, and leaves an object in each case. */
export const uploadReaders: RequestHandler[] = [
  express.json({ limit: BULK_BODY_BYTES, verify: countValues }),
  express.raw({ limit: MAX_FILE_BYTES, type: () => true }),
  async (request, _response, next) => {
    const { body, headers } = request;
    if (Buffer.isBuffer(body)) {
      request.body = request.is('multipart/form-data')
        ? await fieldsOf(body, String(headers['content-type']))
        : { file: body.toString('base64') };
    }
    next();
  },
];
