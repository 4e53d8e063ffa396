import { postgresPrograms } from '@testing/postgres';
import { expect, test } from 'vitest';
import { NGINX } from './nginx.ts';
import { runTrial } from './run.ts';

const short = { seed: 8, operations: 600, faults: 6 };
const canRun = { sqlite: true, machines: process.env.CI || (postgresPrograms() && NGINX) };

for (const [layout, possible] of Object.entries(canRun)) {
  test.runIf(possible)(
    `on ${layout}, the store holds what clients were told, whatever broke`,
    { timeout: 180_000 },
    async () => {
      const { violations, writes, messages } = await runTrial({ ...short, layout });
      expect(violations).toEqual([]);
      expect(Math.min(writes.written, writes.refused, writes.in_doubt, messages)).toBeGreaterThan(0);
    },
  );
}

test('the checker fails a product that lets a fresh warning through', { timeout: 180_000 }, async () => {
  const { violations } = await runTrial({ ...short, faults: 0, layout: 'sqlite', without: 'warnings' });
  expect(violations).toContainEqual(expect.stringMatching(/^unacknowledged warning/));
});
