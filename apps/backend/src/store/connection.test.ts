import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';
import { isDatabaseFailure } from './connection.ts';
import { openStore } from './open.ts';

const stack = await startStack();
afterAll(stack.stop);
const { store } = stack.backend;

const adding = (name) => store.inserts('suppliers', [{ organization_id: 'ours', name, used_at: 0 }]);
const count = async (db, name) =>
  (await db.selectFrom('suppliers').select('name').where('name', '=', name).execute()).length;

test('what was sent is seen in the transaction at once, and by a reader, who does not wait, after its commit', async () => {
  const { trx, send, commit } = await store.begin();
  send(adding('Northern'));
  expect([await count(trx, 'Northern'), await count(store.reader, 'Northern')]).toEqual([1, 0]);
  await commit();
  expect(await count(store.reader, 'Northern')).toBe(1);
  await expect(count(trx, 'Northern')).rejects.toThrow('has ended');
});

test('a failure that nobody waited for undoes what was sent before and after it, and is not in doubt', async () => {
  const { send, commit } = await store.begin();
  for (const name of ['Southern', 'Southern', 'Western']) send(adding(name));
  await expect(commit()).rejects.toSatisfy(isDatabaseFailure);
  expect([await count(store.db, 'Southern'), await count(store.db, 'Western')]).toEqual([0, 0]);

  const next = await store.begin();
  next.send(adding('Western'));
  await next.commit();
  expect(await count(store.db, 'Western')).toBe(1);
});

test('a closed store refuses a transaction', async () => {
  const closed = await openStore(stack.location);
  await closed.close();
  await expect(closed.begin()).rejects.toThrow();
});
