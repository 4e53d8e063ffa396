import { createLoad, newCarrier } from '@testing/company';
import { startStack } from '@testing/stack';
import { afterAll, describe, expect, test } from 'vitest';
import { connect, revisions } from '../testing/mcp-clients.ts';

const stack = await startStack();
afterAll(stack.stop);
const { keys, admin, site, draft } = await newCarrier(stack);
for (let days = 1; days <= 11; days++) await createLoad(admin, draft({ days }));

describe.each(Object.keys(revisions))('a client of %s', async (which) => {
  const { client, call } = await connect(which, stack.url, { authorization: `Bearer ${keys.dispatcher}` });

  test('gets instructions, and tools that describe a whole load in little room', async () => {
    expect(client.getInstructions()).toMatch(/every warning.*allowed_transitions.*partial results exactly/s);
    const { tools } = await client.listTools();
    const { inputSchema, annotations } = tools.find(({ name }) => name === 'create_load');
    expect(inputSchema.properties.load.properties.assignments.items.required).toContain('site_id');
    expect(Object.keys(inputSchema.properties)).toContain('idempotency_key');
    expect(annotations).toMatchObject({ readOnlyHint: false, idempotentHint: true });
    expect(JSON.stringify(tools).length).toBeLessThan(35_000);
  });

  test('reads what HTTP answers, in smaller pages', async () => {
    expect(await call('look_up', { kind: 'sites', q: 'maple' })).toEqual(
      await admin.listSites({ q: 'maple' }),
    );
    expect((await call('look_up', { kind: 'tanks', site_id: site.id })).items).toHaveLength(2);
    expect((await call('build_context', { site: '0042' })).sites).toEqual([site]);
    const page = await call('list_loads');
    expect(page).toEqual(await admin.listLoads({ limit: 10 }));
    expect((await call('list_loads', { cursor: page.next_cursor })).items).toHaveLength(1);
    const [{ id }] = page.items;
    expect(await call('get_load_history', { id })).toEqual(await admin.listLoadHistory({ id }));
  });

  test('gets suggestions whose loads validate as they are, and is told how many were left out', async () => {
    const other = await newCarrier(stack);
    await other.admin.updateTank({ id: other.regular.id, daily_usage: 3000 });
    await other.admin.createReading({
      tank_id: other.regular.id,
      volume: 3000,
      read_at: new Date().toISOString(),
    });
    const agent = await connect(which, stack.url, { 'x-api-key': other.keys.dispatcher });
    const { items, left_out } = await agent.call('list_suggestions', { hours: 200, limit: 1 });
    const all = await other.viewer.listSuggestions({ hours: 200 });
    expect([items.length, left_out.items]).toEqual([1, all.items.length - 1]);
    expect(left_out.items).toBeGreaterThan(0);
    expect(await agent.call('validate_load', { load: items[0].load })).toMatchObject({ errors: [] });
  });

  test('submits an order, and finds one that could not be read in the review queue', async () => {
    const { execution } = await call('submit_order', {
      payload: { text: `Send fuel to the usual place. ${which}` },
    });
    expect(execution.status).toBe('needs_review');
    const [item] = (await call('list_reviews', { execution_id: execution.id })).items;
    expect(await call('get_review', { id: item.id })).toMatchObject({ queue: 'needs_review', state: 'open' });
  });

  test('can attach the session, and start from a prompt whose site it completes', async () => {
    const { contents } = await client.readResource({ uri: 'ullage://session' });
    expect(JSON.parse(contents[0].text)).toMatchObject({ role: 'dispatcher' });
    const ref = { type: 'ref/prompt', name: 'plan_delivery' };
    const { completion } = await client.complete({ ref, argument: { name: 'site', value: 'map' } });
    expect(completion.values).toEqual([site.name]);
    const { messages } = await client.getPrompt({ name: ref.name, arguments: { site: site.name } });
    expect(messages[0].content.text).toContain(site.id);
  });
});
