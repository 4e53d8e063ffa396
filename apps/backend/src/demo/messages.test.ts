import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { openDemo } from './open.ts';

test('the demo opens with orders, each issue, both kinds of failure and an uncertain hand-off', async () => {
  const data = mkdtempSync(join(tmpdir(), 'ullage-test-'));
  const { store } = await openDemo(data, { env: {}, log: pino() });
  const all = async (table) =>
    (await store.db.selectFrom(table).select('document').execute()).map(({ document }) =>
      JSON.parse(document),
    );
  const [orders, reviews, connections] = [
    await all('orders'),
    await all('reviews'),
    await all('connections'),
  ];
  await store.close();
  rmSync(data, { recursive: true });

  const troubleOf = ({ error, decisions }) =>
    error
      ? `${error.code}, ${error.retryable}`
      : decisions.find(({ answer }) => !answer).answerability.issues[0];
  expect(orders).toHaveLength(3);
  expect(reviews.filter(({ kind }) => kind !== 'tolerance').map(troubleOf)).toEqual([
    'multiple_valid_options',
    'conflicting_information',
    'no_supported_answer',
    'no_supported_answer',
    'dependency_failure, true',
    'invalid_output, false',
    'uncertain_effect, false',
  ]);
  const kinds = reviews
    .filter(({ queue, state }) => queue === 'needs_review' && state === 'open')
    .map(({ kind }) => kind);
  expect(kinds.slice(0, 4)).not.toContain('tolerance');
  expect(kinds.length).toBeLessThanOrEqual(6);
  expect(connections).toEqual([{ version: 2 }]);
}, 120_000);
