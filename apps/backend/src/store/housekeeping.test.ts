import { startStack } from '@testing/stack';
import { DAY } from '@ullage/dispatch/time';
import { expect, onTestFinished, test } from 'vitest';
import { forgetOldKeys } from './housekeeping.ts';

test('keys are kept for over 30 days, and all the older ones go, however many there are', async () => {
  const stack = await startStack();
  onTestFinished(stack.stop);
  const { store } = stack.backend;
  const rows = Array.from({ length: 1300 }, (_, index) => ({
    organization_id: `organization ${index % 3}`,
    key: `key ${index}`,
    state: 'written',
    fingerprint: '',
    answer: '',
    at: Date.now() - (index % 10 === 0 ? 31 : 36) * DAY,
  }));
  for (const statement of store.inserts('operations', rows)) await store.db.executeQuery(statement);

  await forgetOldKeys(store.db);
  const left = await store.db.selectFrom('operations').select('key').execute();
  const recent = rows.filter((_, index) => index % 10 === 0);
  expect(left.map(({ key }) => key).sort()).toEqual(recent.map(({ key }) => key).sort());
});
