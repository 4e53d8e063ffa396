import { confirmDraft, dayAhead, newCarrier } from '@testing/company';
import { failureOf, startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const payload = {
  text: '5000 gal regular to Maple Street Market tomorrow 6-10am',
  sender: 'dana@example.com',
};

test('a clear order completes with a ledger, writes no load, and waits as a draft', async () => {
  const { dispatcher, viewer, site, regular } = await newCarrier(stack);
  const result = await dispatcher.startRun({ payload, metadata: { ticket: 7 } });
  expect(result).toMatchObject({ metadata: { ticket: 7 }, execution: { status: 'completed' } });
  expect(result.execution).not.toHaveProperty('error');
  expect(result.execution.usage).toMatchObject({ model_requests: 0, tool_calls: 0, input_tokens: null });
  expect(Object.keys(result.flows.intake.steps)).toEqual([
    'read',
    'order',
    'site',
    'tank',
    'gallons',
    'window',
  ]);
  expect(result.payload.loads).toMatchObject([
    {
      assignments: [
        {
          site_id: site.id,
          window_start: expect.stringContaining(`${dayAhead(1)}T06:00`),
          line_items: [{ tank_id: regular.id, quantity: 5000 }],
        },
      ],
    },
  ]);
  expect(await viewer.getRun({ id: result.execution.id })).toEqual(result);
  expect((await viewer.listLoads({})).items).toEqual([]);
  expect(await viewer.countReviews({})).toEqual({
    orders: 1,
    needs_review: 0,
    outcome_unknown: 0,
    failed: 0,
  });
});

test('a draft that two people confirm becomes one load, and leaves the list', async () => {
  const { dispatcher, supervisor } = await newCarrier(stack);
  await dispatcher.startRun({ payload });
  const [{ id, drafts }] = (await dispatcher.listOrders({})).items;
  const [one, other] = await Promise.all([
    confirmDraft(dispatcher, drafts[0]),
    confirmDraft(supervisor, drafts[0]),
  ]);
  expect(other.id).toBe(one.id);
  expect((await dispatcher.listOrders({})).items).toEqual([]);
  expect(await dispatcher.getOrder({ id })).toMatchObject({
    state: 'confirmed',
    drafts: [{ created: { number: one.number } }],
  });
});

test('the draft of a dismissed order cannot become a load', async () => {
  const { dispatcher } = await newCarrier(stack);
  const { execution } = await dispatcher.startRun({ payload });
  const { drafts } = await dispatcher.dismissOrder({ id: execution.id, reason: 'They rang to cancel.' });
  expect(await failureOf(confirmDraft(dispatcher, drafts[0]))).toMatchObject({
    kind: 'CONFLICT_STATE',
    extra: { status: 'dismissed' },
  });
  expect((await dispatcher.listLoads({})).items).toEqual([]);
});

test('the same message makes one order, even when it comes several times at once', async () => {
  const { dispatcher } = await newCarrier(stack);
  const copies = [payload, payload, { ...payload, text: ` ${payload.text}\n` }];
  const results = await Promise.all(copies.map((copy) => dispatcher.startRun({ payload: copy })));
  expect(new Set(results.map(({ execution }) => execution.id)).size).toBe(1);
  expect(results.filter(({ execution }) => execution.repeated)).toHaveLength(2);
  expect((await dispatcher.listOrders({})).items).toHaveLength(1);
});

test('the same words on another morning, or from another sender, are another order', async () => {
  const { dispatcher } = await newCarrier(stack);
  await dispatcher.startRun({ payload });
  await dispatcher.startRun({ payload: { ...payload, received_at: `${dayAhead(1)}T08:00:00-06:00` } });
  await dispatcher.startRun({ payload: { ...payload, sender: 'lee@example.com' } });
  expect((await dispatcher.listOrders({})).items).toHaveLength(3);
});

test('an e-mail is known again by its Message-ID', async () => {
  const { dispatcher } = await newCarrier(stack);
  const email = `From: dana@example.com\r\nMessage-ID: <a1@example.com>\r\n\r\n${payload.text}\r\n`;
  const first = await dispatcher.startRunFromEmail({ file: btoa(email) });
  const again = await dispatcher.startRun({ payload: { text: 'Sent again.', message_id: 'a1@example.com' } });
  expect(again.execution).toMatchObject({ id: first.execution.id, status: 'completed', repeated: true });
});

test.each([
  ['no text', { text: ' ' }, { status: 422, kind: 'MISSING_FIELD', field: 'payload.text' }],
  ['over 100 KB', { text: 'é'.repeat(51_201) }, { status: 413, kind: 'OUT_OF_RANGE', field: 'payload.text' }],
  [
    'a time without its offset',
    { ...payload, received_at: '2027-06-08T06:00' },
    { field: 'payload.received_at' },
  ],
])('a message with %s is refused before admission', async (_, bad, expected) => {
  const { dispatcher } = await stack.organization();
  expect(await failureOf(dispatcher.startRun({ payload: bad }))).toMatchObject(expected);
  expect((await dispatcher.listRuns({})).items).toEqual([]);
});

test('a message is kept exactly, whatever characters it holds', async () => {
  const { dispatcher } = await newCarrier(stack);
  const text = "5000 \u0000 \ud800 <b>'; --";
  const { execution } = await dispatcher.startRun({ payload: { text } });
  expect((await dispatcher.getReview({ id: execution.id })).message.text).toBe(text);
});

test('an .eml file may be the body itself, and a file that is no e-mail is refused', async () => {
  const { keys } = await newCarrier(stack);
  const headers = { 'x-api-key': keys.dispatcher, 'content-type': 'message/rfc822' };
  const upload = (body) => fetch(`${stack.url}/api/runs/email`, { method: 'POST', headers, body });
  const read = await upload(`Subject: Order\r\n\r\n${payload.text}`);
  expect((await read.json()).execution.status).toBe('completed');
  expect((await (await upload('%PDF-1.7')).json()).error).toMatchObject({
    kind: 'VALIDATION',
    field: 'file',
  });
});

test('retention deletes what was closed long ago, and keeps whatever still waits', async () => {
  const { id, dispatcher } = await newCarrier(stack);
  const read = async (text) => ({ id: (await dispatcher.startRun({ payload: { text } })).execution.id });
  const [dismissed, waiting, open] = [
    await read(payload.text),
    await read(`Hi, ${payload.text}`),
    await read('Fuel?'),
  ];
  await dispatcher.dismissOrder({ ...dismissed, reason: 'Cancelled.' });
  for (const table of ['runs', 'orders', 'reviews']) {
    await stack.backend.store.db
      .updateTable(table)
      .set((eb) => ({ closed_at: eb('closed_at', '-', 91 * 86_400_000) }))
      .where('organization_id', '=', id)
      .execute();
  }
  const recent = await read('Any fuel?');

  await stack.anotherMachine();
  await expect.poll(() => dispatcher.getOrder(dismissed).catch(({ status }) => status)).toBe(404);
  expect((await dispatcher.listRuns({})).items).toMatchObject([{ execution: recent }]);
  expect(await dispatcher.getOrder(waiting)).toMatchObject({ state: 'waiting' });
  expect(await dispatcher.getReview(open)).toMatchObject({ state: 'open' });
});
