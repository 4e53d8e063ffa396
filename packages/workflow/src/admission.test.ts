import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAdmission } from './admission.ts';

test('a run past the waiting line is refused at once, and may be sent again', () => {
  const enter = createAdmission({ running: 1, waiting: 1 });
  const [, second] = [enter(), enter()];
  expect(enter).toThrow(
    expect.objectContaining({
      body: expect.objectContaining({ code: 'capacity_exceeded', retryable: true }),
    }),
  );
  second.leave();
  expect(enter).not.toThrow();
});

test('whoever leaves, and in whatever order, those that run are the first in line', async () => {
  const property = fc.asyncProperty(fc.array(fc.option(fc.nat(), { freq: 2 })), async (moves) => {
    const enter = createAdmission({ running: 2, waiting: 100 });
    const line = [];
    for (const leaver of moves) {
      if (leaver === null) {
        const place = { ...enter(), started: false };
        place.turn.then(() => Object.assign(place, { started: true }));
        line.push(place);
      } else line.splice(leaver % (line.length || 1), 1)[0]?.leave();
      await Promise.resolve();
      expect(line.map(({ started }) => started)).toEqual(line.map((_, index) => index < 2));
    }
  });
  await fc.assert(property, { seed: 4 });
});
