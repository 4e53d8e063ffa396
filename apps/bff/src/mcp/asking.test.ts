import { createLoad, dayAhead, newCarrier } from '@testing/company';
import { startStack } from '@testing/stack';
import { afterAll, describe, expect, test } from 'vitest';
import { connect, revisions } from '../testing/mcp-clients.ts';

const stack = await startStack();
afterAll(stack.stop);

const accept = { action: 'accept', content: {} };

describe.each(Object.keys(revisions))('a client of %s that can ask its user', (which) => {
  /** An agent whose user gives these answers in turn, and a validated load that has one warning. */
  async function begin(...answers) {
    const carrier = await newCarrier(stack);
    const agent = await connect(which, stack.url, { 'x-api-key': carrier.keys.dispatcher }, () => {
      const answer = answers.shift();
      return typeof answer === 'function' ? answer(carrier) : answer;
    });
    const load = carrier.draft({ quantity: 400, reference: 'PO-7', driver_id: carrier.driver.id });
    const { confirm_token, warnings } = await agent.call('validate_load', { load });
    const create = (more) => agent.call('create_load', { load, confirm_token, ...more });
    const stored = async () => (await carrier.viewer.listLoads({})).items;
    return { ...carrier, ...agent, load, warnings, create, stored };
  }

  test('shows the load and its warnings, writes on accept, and history names the key', async () => {
    const { create, questions, warnings, viewer, transport } = await begin(accept);
    const created = await create();
    expect(transport.protocolVersion).toBe(revisions[which]);
    const day = new Date(dayAhead(5)).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
    expect(questions).toEqual([
      `Create this load?

Maple Street Market, ${day}, 06:00 to ${day}, 12:00 site time
  400 gal of Regular 87 into tank 1
Driver: Luis Peña
Reference: PO-7
Warning: ${warnings[0].message}

Saving acknowledges the warnings.`,
    ]);
    expect(created).toEqual(await viewer.getLoad({ id: created.id }));
    expect((await viewer.listLoadHistory({ id: created.id })).items).toMatchObject([
      { actor: { kind: 'key', name: 'dispatcher key' }, via: 'mcp', acknowledged_warnings: warnings },
    ]);
  });

  test('repeats an accepted create without asking or writing again', async () => {
    const { create, questions, stored } = await begin(accept);
    expect([await create(), await create()]).toEqual([...(await stored()), ...(await stored())]);
    expect(questions).toHaveLength(1);
  });

  test.each([
    [{ action: 'decline' }, null],
    [{ action: 'decline', content: { feedback: 'Make it 4,000' } }, 'Make it 4,000'],
    [
      { action: 'accept', content: { confirm: false, feedback: `\0${'x'.repeat(2000)}` } },
      ` ${'x'.repeat(999)}`,
    ],
  ])('is DECLINED for good by a no, whatever the agent acknowledges (%#)', async (answer, feedback) => {
    const { create, questions, stored } = await begin(answer, accept);
    const declined = { error: { kind: 'DECLINED', extra: { feedback } } };
    expect(await create({ acknowledge_warnings: true })).toMatchObject(declined);
    expect(await create({ acknowledge_warnings: true })).toMatchObject(declined);
    expect([questions.length, await stored()]).toEqual([1, []]);
  });

  test('writes nothing when the prompt is dismissed, and may ask again', async () => {
    const { create, stored } = await begin({ action: 'cancel' }, accept);
    const { error } = await create({ acknowledge_warnings: true });
    expect(error).toMatchObject({ kind: 'SERVICE', code: 'cancelled', retryable: false });
    expect(await stored()).toEqual([]);
    expect(await create()).toMatchObject({ number: 'L-1001' });
  });

  test('asks nothing about a write that a gate refuses', async () => {
    const { create, questions, load } = await begin();
    expect((await create({ confirm_token: 'old' })).error.kind).toBe('TOKEN_EXPIRED');
    expect((await create({ load: { ...load, notes: 'x' } })).error.kind).toBe('PAYLOAD_CHANGED');
    expect(questions).toEqual([]);
  });

  test('does not stretch an accept over a warning that arose while it asked', async () => {
    const meanwhile = ({ admin, draft }) => createLoad(admin, draft({ quantity: 400, reference: 'PO-7' }));
    const { create, questions } = await begin((carrier) => meanwhile(carrier).then(() => accept), accept);
    const { kind, extra } = (await create()).error;
    expect(kind).toBe('WARNINGS_UNACKNOWLEDGED');
    expect(await create({ confirm_token: extra.confirm_token })).toMatchObject({ number: 'L-1002' });
    for (const { message } of extra.warnings) expect(questions[1]).toContain(message);
  });

  test('shows what a change would do', async () => {
    const { call, admin, draft, questions } = await begin(accept, accept);
    const { id } = await createLoad(admin, draft());
    for (const change of [
      { action: 'edit', version: 1, load: draft({ quantity: 4500 }) },
      { action: 'transition', to: 'on_hold', reason: 'Credit' },
    ]) {
      const { confirm_token } = await call('preview_change', { id, change });
      await call('execute_change', { id, change, confirm_token });
    }
    expect(questions).toEqual([
      'Change L-1001, for Maple Street Market?\n\nStop 1, line 1, gallons: 5000 → 4500',
      'Change L-1001, for Maple Street Market?\n\nstatus: "planned" → "on_hold"\nReason: "Credit"',
    ]);
    expect(await admin.getLoad({ id })).toMatchObject({ status: 'on_hold', version: 3 });
  });

  test('asks once for many loads, counts the warnings that it cannot spell out, and reports a partial result', async () => {
    const { call, draft, questions } = await begin(accept);
    const loads = [
      null,
      ...Array.from({ length: 13 }, (_, index) => draft({ days: 5 + index, quantity: 400 })),
    ];
    const { confirm_token } = await call('validate_loads_bulk', { loads });
    const acknowledge_warnings = [...loads.keys()].slice(0, -1);
    expect(await call('create_loads_bulk', { loads, confirm_token, acknowledge_warnings })).toMatchObject({
      success_count: 12,
      total_count: 14,
      errors: [{ index: 0 }, { index: 13, kind: 'WARNINGS_UNACKNOWLEDGED' }],
    });
    expect(questions).toEqual([
      expect.stringMatching(/^Create 12 of 14 loads\?.*And 2 more\.\nWarning: quantity unusual \(2\)/s),
    ]);
  });
});
