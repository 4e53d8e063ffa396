import { sample, sampleCarrier } from '@testing/sheets';
import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);
const { keys, admin } = await sampleCarrier(stack);
const text = sample('loads');

async function upload(body, type?, query = '') {
  const headers = { 'x-api-key': keys.admin, ...(type && { 'content-type': type }) };
  const reply = await fetch(`${stack.url}/api/imports${query}`, { method: 'POST', headers, body });
  return { status: reply.status, ...(await reply.json()) };
}

function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

test.each([
  ['the body', text, 'text/csv'],
  ['the body, labelled as curl does', text, 'application/x-www-form-urlencoded'],
  ['Windows-1252', Buffer.from(text, 'latin1')],
  ['a file in a form', formOf({ kind: 'loads', upload: new Blob([Buffer.from(text, 'latin1')]) })],
  ['text in a form', formOf({ text })],
  ['pasted cells', JSON.stringify({ text: text.replace(/,(?! )/g, '\t') }), 'application/json'],
])('a sheet sent as %s is read alike', async (_, body, type) => {
  const { items } = await admin.readImport({ text });
  expect(items).toHaveLength(5);
  expect(await upload(body, type)).toMatchObject({ status: 200, items });
});

test('the kind may be in the query', async () => {
  const json = JSON.stringify({ text: sample('drivers') });
  expect(await upload(sample('drivers'), 'text/csv', '?kind=drivers')).toMatchObject({
    kind: 'drivers',
    errors: [],
  });
  expect(await upload(json, 'application/json', '?kind=drivers')).toMatchObject({
    kind: 'drivers',
    errors: [],
  });
});

const manyRows = (count) => `Site,Tank,Gallons,Date\n${'42,3,900,2031-01-06\n'.repeat(count)}`;

test.each([
  ['no file', '{}', 'application/json', 422, 'MISSING_FIELD'],
  ['an empty file', '', 'text/csv', 422, 'VALIDATION'],
  ['a PDF', '%PDF-1.7', 'application/pdf', 422, 'VALIDATION'],
  ['a broken form', 'nonsense', 'multipart/form-data; boundary=x', 400, 'VALIDATION'],
  ['two files', formOf({ a: new Blob([text]), b: new Blob([text]) }), undefined, 422, 'VALIDATION'],
  ['over 20 MB', Buffer.alloc(20 * 2 ** 20 + 1, 'a'), 'text/csv', 413, 'OUT_OF_RANGE'],
  ['10,001 loads', manyRows(10_001), 'text/csv', 422, 'OUT_OF_RANGE'],
])('%s is refused whole', async (_, body, type, status, kind) => {
  expect(await upload(body, type)).toMatchObject({ status, error: { kind } });
});

test('a mended table may have more rows than a batch may have loads', async () => {
  const rows = Array.from({ length: 10_001 }, (_, at) => ({ row: at + 2, cells: [''] }));
  const table = { columns: [{ header: 'Site', field: 'site' }], rows };
  expect((await admin.readImport({ table })).table.rows).toHaveLength(10_001);
});
