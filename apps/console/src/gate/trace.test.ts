import { expect, test, vi } from 'vitest';
import { settle } from './trace.ts';

const getOperation = vi.hoisted(() => vi.fn());
vi.mock('../api/api.ts', () => ({ api: { getOperation } }));

test('a bulk write is waited for while it moves, and given back to be resumed once it has stalled', async () => {
  const progress = { done: 250, total: 1000 };
  getOperation
    .mockResolvedValueOnce({ state: 'pending', progress, stalled: false })
    .mockResolvedValue({ state: 'pending', progress, stalled: true });
  const phases = [];
  expect(await settle('key', (phase) => phases.push(phase))).toBeUndefined();
  expect(phases).toEqual([{ name: 'settling' }, { name: 'settling', progress }]);
});
